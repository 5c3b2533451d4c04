// increasing(X): each element of X is greater than the one before it.
#include "rules/order.h"

namespace gridjudge {

extern const Precondition increasing_precondition{
    .holds = [](const Operands& x) { return is_in_order(x) && has_no_repeats(x); },
    .bounds = no_longer_than_its_values,
    .mend = [](Operands& x,
               Mending& mending) { return replace_repeats(x, mending) && put_in_order(x, mending); },
};

}  // namespace gridjudge
