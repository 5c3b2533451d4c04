// A large random tree is hardly ever balanced, so these grow one that is, and on odd turns prune it.
#include "binary_trees/binary_trees.h"

namespace gridjudge::binary_trees {
namespace {

// Adds a balanced subtree of that height, in which `leaning` percent of the nodes have unequal sides.
int add_balanced(Random& random, Nodes& nodes, int height, int leaning) {
    if (height <= 0) return none;
    const int top = std::ssize(nodes);
    nodes.emplace_back();
    int left = add_balanced(random, nodes, height - 1, leaning);
    int right = add_balanced(random, nodes, height - (random.percent(leaning) ? 2 : 1), leaning);
    if (random.one_in(2)) std::swap(left, right);
    nodes[top] = {0, left, right};
    return top;
}

// Ever taller trees are drawn, and the last that fits is kept.
Nodes balanced(Random& random, int most) {
    const int leaning = random.pick({20, 60, 90, 100});
    Nodes kept;
    for (int height = 1;; ++height) {
        Nodes nodes;
        add_balanced(random, nodes, height, leaning);
        if (std::ssize(nodes) > most) return kept;
        kept = std::move(nodes);
    }
}

v1::Tree nearly_balanced(Random& random, int size, int turn) {
    Nodes nodes = balanced(random, size);
    label(random, nodes, 10'000);
    if (turn % 2 == 1) {
        // Most nodes are near the bottom, so the heights further up seldom change.
        int at = random.below(std::ssize(nodes));
        while (at > 0 && nodes[at].is_leaf()) --at;
        (random.one_in(2) ? nodes[at].left : nodes[at].right) = none;
    }
    return to_tree(nodes);
}

}  // namespace
}  // namespace gridjudge::binary_trees

void generators(gridjudge::v1::Generators& add) {
    add.random("nearly-balanced", gridjudge::binary_trees::nearly_balanced, 20);
}
