// sorted(X): no element of X is less than the one before it.
#include <algorithm>

#include "rules/precondition.h"

namespace gridjudge {
namespace {

auto row_order(const Operands& x) {
    return [&row = x.rule.left.type.element()](const Value& a, const Value& b) {
        return sorts_before(row, a, b);
    };
}

bool is_in_order(const Operands& x) {
    return x.has_rows() ? std::ranges::is_sorted(x.sequence->items, row_order(x))
                        : std::ranges::is_sorted(x.numbers);
}

bool put_in_order(Operands& x, const Mending&) {
    if (x.has_rows()) std::ranges::sort(x.sequence->items, row_order(x));
    std::ranges::sort(x.numbers);
    return true;
}

}  // namespace

extern const Precondition sorted_precondition{.holds = is_in_order, .mend = put_in_order};

}  // namespace gridjudge
