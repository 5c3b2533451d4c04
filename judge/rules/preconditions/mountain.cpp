// mountain(X): X rises strictly to a peak that is at neither end, and then falls strictly.
#include <algorithm>

#include "rules/operands.h"
#include "rules/order.h"

namespace gridjudge {
namespace {

bool is_mountain(const Operands& x) {
    const auto peak = std::ranges::adjacent_find(x.numbers, std::greater_equal());
    return peak != x.numbers.begin() && peak != x.numbers.end() &&
           std::adjacent_find(peak, x.numbers.end(), std::less_equal()) == x.numbers.end();
}

// The peak stays where the greatest value is, and each slope keeps its own values as far as it can.
bool pile_up(Operands& x, Mending& mending) {
    if (x.numbers.size() < 3) return false;
    const Domain domain = mending.domain({});
    const auto peak =
        std::clamp(std::ranges::max_element(x.numbers), x.numbers.begin() + 1, x.numbers.end() - 2);
    std::vector<Number> rising(x.numbers.begin(), peak + 1);
    std::vector<Number> falling(peak, x.numbers.end());
    for (std::vector<Number>* slope : {&rising, &falling}) {
        std::ranges::sort(*slope);
        if (!separate(domain, *slope, [](std::size_t) { return true; })) return false;
    }
    rising.back() = std::max(rising.back(), falling.back());
    rising.insert(rising.end(), falling.rbegin() + 1, falling.rend());
    x.numbers = std::move(rising);
    return true;
}

}  // namespace

extern const Precondition mountain_precondition{
    .read = [](ExpressionReader& in, Rule& rule) { rule.left = read_place(in, "a list", is_plain_list); },
    .holds = is_mountain,
    .bounds =
        [](const Rule& rule, std::span<const Rule>, Number values) {
            return std::vector{at_most(constant(3), length(rule.left)),
                               at_most(length(rule.left), constant(2 * values - 1))};
        },
    .mend = pile_up,
};

}  // namespace gridjudge
