// fresh(x, A, R): x has not been given to one of the methods A, or has since been given to one of R.
#include "rules/calls/keys.h"

namespace gridjudge {

extern const Precondition fresh_precondition{
    .read = [](ExpressionReader& in, Rule& rule) { read_roles(in, rule, {.adds_itself = true}); },
    .shapes = call_shapes,
    .start = [](const Rule& rule) { return follow_keys(rule, false); },
};

}  // namespace gridjudge
