// added(x, A, R): x has been given to one of the methods A, and not since to one of R.
#include "rules/calls/keys.h"

namespace gridjudge {

extern const Precondition added_precondition{
    .read = [](ExpressionReader& in, Rule& rule) { read_roles(in, rule, {}); },
    .shapes = call_shapes,
    .start = [](const Rule& rule) { return follow_keys(rule, true); },
};

}  // namespace gridjudge
