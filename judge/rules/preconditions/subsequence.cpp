// subsequence(X, Y): X is what is left of Y when some elements, or none, are taken out. With
// `, contiguous` they are taken from its ends only.
#include <algorithm>

#include "rules/elements.h"

namespace gridjudge {
namespace {

void read_subsequence(ExpressionReader& in, Rule& rule) {
    rule.left = read_place(in, "a list or a string", is_plain_list);
    in.expect(",");
    const Expression whole = read_place(in, "a list or a string", is_plain_list);
    if (whole.op != Expression::Op::Parameter || whole.type.element().kind != rule.left.type.element().kind)
        in.fail("expected a parameter with elements of the same type");
    rule.right = in.each_element_of(whole);
    rule.details = accept_option(in, "contiguous");
}

const std::vector<Cell>& cells_of_whole(const Operands& x) {
    return find_sequence(x.rule.right.operands[0], x.bindings)->cells;
}

// By the prefix function, so that long runs of one value take linear time.
bool has_run(const std::vector<Cell>& whole, const std::vector<Cell>& part) {
    std::vector<std::size_t> borders(part.size());
    const auto extend = [&](std::size_t matched, Cell cell) {
        while (matched > 0 && part[matched] != cell) matched = borders[matched - 1];
        return matched + (part[matched] == cell ? 1 : 0);
    };
    for (std::size_t i = 1; i < part.size(); ++i) borders[i] = extend(borders[i - 1], part[i]);
    std::size_t matched = 0;
    for (std::size_t i = 0; i < whole.size() && matched < part.size(); ++i)
        matched = extend(matched, whole[i]);
    return matched == part.size();
}

bool is_subsequence(const Operands& x) {
    const std::vector<Cell>& part = x.sequence->cells;
    if (std::any_cast<bool>(x.rule.details)) return has_run(cells_of_whole(x), part);
    std::size_t found = 0;
    for (const Cell cell : cells_of_whole(x)) found += found < part.size() && part[found] == cell ? 1 : 0;
    return found == part.size();
}

// Each element is looked for in its share of what is left of Y, and else taken from there.
bool take_from_whole(Operands& x, Mending& mending) {
    const std::vector<Cell>& whole = cells_of_whole(x);
    std::vector<Cell>& part = x.sequence->cells;
    part.resize(std::min(part.size(), whole.size()));
    x.numbers.clear();
    auto next = whole.begin();
    if (std::any_cast<bool>(x.rule.details)) {
        next += mending.random.between<std::ptrdiff_t>(0, std::ssize(whole) - std::ssize(part));
        std::copy_n(next, part.size(), part.begin());
        return true;
    }
    for (std::size_t i = 0; i < part.size(); ++i) {
        const std::ptrdiff_t wanted = std::ssize(part) - static_cast<std::ptrdiff_t>(i);
        const std::ptrdiff_t left = whole.end() - next;
        const std::ptrdiff_t share = std::min(left - wanted + 1, 2 * left / wanted);
        const auto found = std::find(next, next + share, part[i]);
        next = found != next + share ? found : next + mending.random.between<std::ptrdiff_t>(0, share - 1);
        part[i] = *next++;
    }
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
