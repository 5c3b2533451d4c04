// rotated(X): X was sorted, and then some of its first elements, or none, were moved to its end.
#include <algorithm>

#include "rules/operands.h"

namespace gridjudge {
namespace {

constexpr std::array<Shape, 1> rotation_shapes{{{"rotated", 3}}};

bool is_rotated(const Operands& x) {
    std::size_t falls = 0;
    for (std::size_t i = 0; i < x.numbers.size(); ++i)
        falls += x.numbers[i] > x.numbers[(i + 1) % x.numbers.size()] ? 1 : 0;
    return falls <= 1;
}

void sort_from(std::vector<Number>& numbers, std::size_t start) {
    std::ranges::sort(numbers);
    std::ranges::rotate(numbers, numbers.end() - static_cast<std::ptrdiff_t>(start));
}

bool sort_from_the_least(Operands& x, Mending&) {
    sort_from(x.numbers, static_cast<std::size_t>(std::ranges::min_element(x.numbers) - x.numbers.begin()));
    return true;
}

// Repeats go first, since replacing them afterwards would lose the place.
void construct_rotation(Operands& x, Mending& mending) {
    const std::size_t count = x.numbers.size();
    if (count == 0) return;
    if (is_said_of(mending.rules, "unique", x.rule.left))
        make_distinct(mending.random, mending.domain({}), x.numbers);
    const std::array<std::size_t, 3> worst{count / 2, count - 1, 1 % count};
    const bool shaped = mending.manner.shape == rotation_shapes[0].name;
    sort_from(x.numbers, shaped ? worst[mending.manner.variation % 3] : mending.random.below(count));
}

}  // namespace

extern const Precondition rotated_precondition{
    .read =
        [](ExpressionReader& in, Rule& rule) {
            rule.left =
                read_place(in, "a sequence of scalars", [](const Type& type) { return type.is_flat(); });
        },
    .holds = is_rotated,
    .mend = sort_from_the_least,
    .construct = construct_rotation,
    .shapes = rotation_shapes,
};

}  // namespace gridjudge
