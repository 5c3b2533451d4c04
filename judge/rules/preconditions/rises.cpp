// rises(x, A): x is above every one that has been given to the methods A.
#include "rules/calls/keys.h"

namespace gridjudge {

extern const Precondition rises_precondition{
    .read = read_rising,
    .shapes = call_shapes,
    .start = [](const Rule& rule) { return follow_greatest(rule, true); },
};

}  // namespace gridjudge
