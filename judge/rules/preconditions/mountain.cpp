// mountain(X): X rises strictly to a peak that is at neither end, and then falls strictly.
#include <algorithm>

#include "rules/operands.h"
#include "rules/order.h"

namespace gridjudge {
namespace {

constexpr std::array<Shape, 1> mountain_shapes{{{"peak", 3}}};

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

// Chance seldom puts the peak beside an end, or one value on both slopes.
void construct_mountain(Operands& x, Mending& mending) {
    std::vector<Number>& numbers = x.numbers;
    Random& random = mending.random;
    const Manner& manner = mending.manner;
    if (numbers.size() < 3 || (manner.style != Style::Any && manner.shape != mountain_shapes[0].name)) return;
    const std::array<std::size_t, 3> peaks{1, numbers.size() - 2, numbers.size() / 2};
    const std::size_t peak = !manner.shape.empty() ? peaks[manner.variation % 3]
                             : random.one_in(3)    ? random.pick(peaks)
                                                   : random.between<std::size_t>(1, numbers.size() - 2);
    // Distinct values, so that sorting the slopes is all that is left to do. Too few are left to mending.
    if (manner.retry || !make_distinct(random, mending.domain({}), numbers)) return;
    std::iter_swap(std::ranges::max_element(numbers), numbers.begin() + static_cast<std::ptrdiff_t>(peak));
    const int mirrored = manner.shape.empty() ? random.pick({0, 50, 50, 100}) : 100;
    for (std::size_t step = 1; step <= peak && peak + step < numbers.size(); ++step) {
        if (random.percent(mirrored)) numbers[peak + step] = numbers[peak - step];
    }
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
    .construct = construct_mountain,
    .shapes = mountain_shapes,
};

}  // namespace gridjudge
