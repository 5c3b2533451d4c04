// subsequence(X, Y): X is what is left of Y when some elements, or none, are taken out.
#include <algorithm>

#include "rules/elements.h"

namespace gridjudge {
namespace {

void read_subsequence(ExpressionReader& in, Rule& rule) {
    const auto is_list = [](const Type& type) { return type.is_flat() && !type.traits().has_gaps; };
    rule.left = read_place(in, "a list or a string", is_list);
    in.expect(",");
    const Expression whole = read_place(in, "a list or a string", is_list);
    if (whole.op != Expression::Op::Parameter || whole.type.element().kind != rule.left.type.element().kind)
        in.fail("expected a parameter with elements of the same type");
    rule.right = in.each_element_of(whole);
}

const std::vector<Cell>& cells_of_whole(const Operands& x) {
    return find_sequence(x.rule.right.operands[0], x.bindings)->cells;
}

bool is_subsequence(const Operands& x) {
    const std::vector<Cell>& part = x.sequence->cells;
    std::size_t found = 0;
    for (const Cell cell : cells_of_whole(x)) found += found < part.size() && part[found] == cell ? 1 : 0;
    return found == part.size();
}

// Each element is looked for in its share of what is left of Y, and else taken from there.
bool take_from_whole(Operands& x, Mending& mending) {
    const std::vector<Cell>& whole = cells_of_whole(x);
    std::vector<Cell>& part = x.sequence->cells;
    part.resize(std::min(part.size(), whole.size()));
    auto next = whole.begin();
    for (std::size_t i = 0; i < part.size(); ++i) {
        const std::ptrdiff_t wanted = std::ssize(part) - static_cast<std::ptrdiff_t>(i);
        const std::ptrdiff_t left = whole.end() - next;
        const std::ptrdiff_t share = std::min(left - wanted + 1, 2 * left / wanted);
        const auto found = std::find(next, next + share, part[i]);
        next = found != next + share ? found : next + mending.random.between<std::ptrdiff_t>(0, share - 1);
        part[i] = *next++;
    }
    x.numbers.clear();
    return true;
}

}  // namespace

extern const Precondition subsequence_precondition{
    .read = read_subsequence,
    .holds = is_subsequence,
    .bounds = [](const Rule& rule, std::span<const Rule>,
                 Number) { return std::vector{at_most(length(rule.left), length(rule.right.operands[0]))}; },
    .mend = take_from_whole,
};

}  // namespace gridjudge
