// unique(X): no two elements of X are equal.
#include "rules/order.h"

namespace gridjudge {

extern const Precondition unique_precondition{
    .holds = has_no_repeats, .bounds = no_longer_than_its_values, .mend = replace_repeats};

}  // namespace gridjudge
