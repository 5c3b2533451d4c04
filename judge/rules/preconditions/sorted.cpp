// sorted(X): no element of X is less than the one before it.
#include "rules/order.h"

namespace gridjudge {

extern const Precondition sorted_precondition{.holds = is_in_order, .mend = put_in_order};

}  // namespace gridjudge
