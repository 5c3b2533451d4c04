// never_falls(x, A): x is below none that has been given to the methods A.
#include "rules/calls/keys.h"

namespace gridjudge {

extern const Precondition never_falls_precondition{
    .read = read_rising,
    .shapes = call_shapes,
    .start = [](const Rule& rule) { return follow_greatest(rule, false); },
};

}  // namespace gridjudge
