#include "inputs/draw/trees.h"

#include <algorithm>

#include "rules/binary_tree.h"

namespace gridjudge {
namespace {

// Node 0 is the root, and what does not hang from it is left out of the cells.
struct LinkedTree {
    std::vector<std::array<std::size_t, 2>> children;
    std::vector<Cell> values;

    explicit LinkedTree(const std::vector<Cell>& cells)
        : children(children_of({.cells = cells})), values(cells) {
        std::erase(values, null_cell);
    }

    std::size_t size() const { return values.size(); }
    std::vector<Cell> cells() const { return values.empty() ? values : level_order_of(children, values); }

    // Hangs the first `count` nodes of `other`, in level order, in a free place.
    void graft(std::size_t parent, std::size_t side, const LinkedTree& other, std::size_t count) {
        const std::size_t offset = size();
        if (count > 0) children[parent].at(side) = offset;
        for (std::size_t node = 0; node < count; ++node) {
            values.push_back(other.values[node]);
            for (std::size_t& child : children.emplace_back(other.children[node]))
                child = child < count ? child + offset : no_child;
        }
    }

    void mirror() {
        for (auto& [left, right] : children) std::swap(left, right);
    }
};

std::vector<Cell> caterpillar_tree(std::size_t nodes, std::size_t side) {
    LinkedTree tree({0});
    const LinkedTree leaf({0});
    for (std::size_t spine = 0; tree.size() < nodes; spine = tree.size() - 1) {
        tree.graft(spine, 1 - side, leaf, 1);
        tree.graft(spine, side, leaf, tree.size() < nodes ? 1 : 0);
    }
    return tree.cells();
}

std::vector<Cell> reshaped_tree(Random& random, const std::vector<Cell>& cells) {
    const LinkedTree tree(cells);
    const Value shape{.cells = tree_kind.shaping->draw(random, Style::Any, tree.size())};
    LinkedTree other(shape.cells);
    other.values = tree.values;
    if (random.one_in(2)) {
        const std::vector<std::size_t> from = inorder_of({.cells = cells});
        const std::vector<std::size_t> to = inorder_of(shape);
        for (std::size_t i = 0; i < from.size(); ++i) other.values[to[i]] = tree.values[from[i]];
    }
    return other.cells();
}

}  // namespace

std::vector<Cell> grow_tree(Random& random, Growth growth, Style style, std::size_t nodes) {
    const auto draw = tree_kind.shaping->draw;
    if (growth == Growth::Plain || nodes < 3) return draw(random, style, nodes);
    const std::size_t side = random.below(2);
    const Style chain = side == 0 ? Style::Descending : Style::Ascending;
    if (growth == Growth::Caterpillar) return caterpillar_tree(nodes, side);
    if (growth == Growth::Fork) return with_twin_halves(draw(random, chain, nodes), true);
    const bool broom = growth == Growth::Broom;
    const std::size_t above = broom ? nodes / 2 : random.between<std::size_t>(1, nodes - 1);
    LinkedTree tree(draw(random, broom ? chain : Style::Any, above));
    tree.graft(above - 1, side, LinkedTree(draw(random, broom ? Style::Equal : Style::Any, nodes - above)),
               nodes - above);
    return tree.cells();
}

std::vector<Cell> with_twin_halves(const std::vector<Cell>& tree, bool mirrored) {
    LinkedTree half(tree);
    if (half.size() < 3) return tree;
    const std::size_t count = (half.size() - 1) / 2;
    LinkedTree whole({half.values.back()});
    whole.graft(0, 0, half, count);
    if (mirrored) half.mirror();
    whole.graft(0, 1, half, count);
    whole.graft(whole.size() - 1, count % 2, half, half.size() - whole.size());
    return whole.cells();
}

std::vector<Cell> mirror_image(const std::vector<Cell>& tree) {
    LinkedTree image(tree);
    image.mirror();
    return image.cells();
}

std::vector<Cell> tree_akin_to(Random& random, const std::vector<Cell>& tree) {
    LinkedTree akin(tree);
    if (akin.size() < 2) return tree;
    const std::size_t node = random.below(akin.size());
    switch (random.below(6)) {
        case 0: return mirror_image(tree);
        case 1: return reshaped_tree(random, tree);
        case 2:
            akin.children[0] = akin.children[node];
            akin.values[0] = akin.values[node];
            break;
        case 3: akin.children[node].at(random.below(2)) = no_child; break;
        default: std::swap(akin.children[node][0], akin.children[node][1]);
    }
    return akin.cells();
}

Cell any_path_sum(Random& random, const std::vector<Cell>& tree) {
    const LinkedTree linked(tree);
    const bool to_a_leaf = !random.one_in(3);
    Cell sum = 0;
    for (std::size_t node = 0; node != no_child;) {
        sum += linked.values[node];
        const std::size_t side = random.below(2);
        const auto& children = linked.children[node];
        node = children.at(children.at(side) == no_child && to_a_leaf ? 1 - side : side);
    }
    return sum;
}

}  // namespace gridjudge
