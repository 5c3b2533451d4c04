// bst(X) and bst(X, repeats): the tree's values rise from left to right, strictly unless they may repeat.
#include <algorithm>

#include "rules/binary_tree.h"
#include "rules/elements.h"
#include "rules/order.h"

namespace gridjudge {
namespace {

bool may_repeat(const Rule& rule) {
    return std::any_cast<bool>(rule.details);
}

std::string disorder_in(const Operands& x) {
    const std::vector<std::size_t> order = inorder_of(*x.sequence);
    for (std::size_t i = 1; i < order.size(); ++i) {
        const Number left = x.numbers[order[i - 1]];
        const Number right = x.numbers[order[i]];
        if (left > right || (left == right && !may_repeat(x.rule)))
            return fmt::format("node {:.0f} is to the left of node {:.0f}", left, right);
    }
    return "";
}

void store_from_left(Operands& x, const std::vector<Number>& rising) {
    auto next = rising.begin();
    for (const std::size_t node : inorder_of(*x.sequence)) x.numbers[node] = *next++;
}

// The tree keeps its shape.
bool sort_nodes(Operands& x, Mending& mending) {
    std::vector<Number> rising = x.numbers;
    std::ranges::sort(rising);
    if (!may_repeat(x.rule) && !separate(mending.domain({}), rising, [](std::size_t) { return true; }))
        return false;
    store_from_left(x, rising);
    return true;
}

bool enumerate_nodes(Operands& x, Mending& mending, const Shaping::Chooser& choose) {
    if (!may_repeat(x.rule) && has_named_nodes(x.rule, mending.rules))
        return name_plainly(x, mending) && sort_nodes(x, mending);
    std::vector<Number> rising(x.numbers.size());
    if (!choose_rising(mending.domain({}), choose, rising, [&](std::size_t) { return !may_repeat(x.rule); }))
        return false;
    store_from_left(x, rising);
    return true;
}

}  // namespace

extern const Precondition bst_precondition{
    .read =
        [](ExpressionReader& in, Rule& rule) {
            read_binary_tree(in, rule);
            rule.details = accept_option(in, "repeats");
        },
    .holds = [](const Operands& x) { return disorder_in(x).empty(); },
    .explain = disorder_in,
    .bounds =
        [](const Rule& rule, std::span<const Rule> rules, Number values) {
            return may_repeat(rule) ? std::vector<Rule>{} : no_longer_than_its_values(rule, rules, values);
        },
    .mend = sort_nodes,
    .enumerate = enumerate_nodes,
    .plural = "search trees",
};

}  // namespace gridjudge
