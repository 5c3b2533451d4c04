// depth_at_most(X, d): no path from the tree's root down has more than d nodes.
#include <algorithm>
#include <cmath>

#include "rules/binary_tree.h"
#include "rules/operands.h"

namespace gridjudge {
namespace {

void read_depth_limit(ExpressionReader& in, Rule& rule) {
    rule.left = read_place(in, "a tree", [](const Type& type) {
        const Shaping* shaping = type.traits().shaping;
        return type.kind == Kind::Tree || (shaping != nullptr && shaping->limit_depth != nullptr);
    });
    in.expect(",");
    rule.right = in.expression();
    if (rule.right.op != Expression::Op::Constant || rule.right.constant < 1)
        in.fail("a depth is a constant of at least 1");
}

// Of each node, the root's being 1.
std::vector<std::size_t> node_depths(const std::vector<std::array<std::size_t, 2>>& children) {
    std::vector<std::size_t> depths(children.size(), 1);
    for (std::size_t node = 0; node < children.size(); ++node) {
        for (const std::size_t child : children[node]) {
            if (child != no_child) depths[child] = depths[node] + 1;
        }
    }
    return depths;
}

// For any tree but a binary one. False if it was shallow enough.
bool limit_by_kind(const Rule& rule, std::vector<Cell>& cells) {
    return rule.left.type.traits().shaping->limit_depth(
        cells, static_cast<std::size_t>(std::min<Number>(rule.right.constant, INT32_MAX)));
}

bool is_shallow(const Operands& x) {
    if (x.rule.left.type.kind != Kind::Tree) {
        std::vector<Cell> copy = x.sequence->cells;
        return !limit_by_kind(x.rule, copy);
    }
    const std::vector<std::size_t> depths = node_depths(children_of(*x.sequence));
    return depths.empty() || depths.back() <= x.rule.right.constant;
}

// The nodes that are too deep move to free places at random, so the tree stays as deep as it may be.
bool lift_deep_nodes(Operands& x, Mending& mending) {
    if (x.rule.left.type.kind != Kind::Tree) {
        limit_by_kind(x.rule, x.sequence->cells);
        x.numbers = operands_of(x.rule, x.bindings)->numbers;
        return true;
    }
    std::vector<std::array<std::size_t, 2>> children = children_of(*x.sequence);
    std::vector<std::size_t> depths = node_depths(children);
    const Number limit = x.rule.right.constant;
    std::vector<std::pair<std::size_t, std::size_t>> vacancies;  // a parent and a side
    for (std::size_t node = 0; node < children.size(); ++node) {
        const bool moves = depths[node] > limit;
        if (moves) {
            if (vacancies.empty()) break;
            std::swap(vacancies[mending.random.below(vacancies.size())], vacancies.back());
            const auto [parent, side] = vacancies.back();
            vacancies.pop_back();
            children[parent][side] = node;
            depths[node] = depths[parent] + 1;
        }
        if (moves || depths[node] == limit) children[node] = {no_child, no_child};
        for (std::size_t side = 0; side < 2 && depths[node] < limit; ++side) {
            if (children[node][side] == no_child) vacancies.emplace_back(node, side);
        }
    }
    x.sequence->cells = level_order_of(children, std::vector<Cell>(children.size(), 0));
    return true;
}

}  // namespace

extern const Precondition depth_at_most_precondition{
    .read = read_depth_limit,
    .holds = is_shallow,
    .bounds =
        [](const Rule& rule, std::span<const Rule>, Number) {
            const Number depth = std::floor(rule.right.constant);
            const Number nodes = rule.left.type.kind == Kind::Tree       ? std::exp2(depth) - 1
                                 : rule.left.type.kind == Kind::QuadTree ? std::exp2(2 * depth - 2)
                                 : depth == 1                            ? 1
                                                                         : INT64_MAX;
            return nodes > INT32_MAX ? std::vector<Rule>{}
                                     : std::vector{at_most(length(rule.left), constant(nodes))};
        },
    .mend = lift_deep_nodes,
};

}  // namespace gridjudge
