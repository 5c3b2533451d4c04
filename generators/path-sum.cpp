// The sum of a long random path is seldom a legal target, so these choose the sums and derive the values.
#include "binary_trees/binary_trees.h"

namespace gridjudge::binary_trees {
namespace {

// The target is the sum down to a leaf on even turns, and to any node on odd ones. Other leaves miss it.
std::tuple<v1::Tree, int> planted(Random& random, int size, int turn) {
    const int count = any_count(random, size);
    Nodes nodes = grow(random, count, any_shape(random));
    const int reach = random.pick({3, 30, 499});
    std::vector<int> sums(count);
    for (int& sum : sums) sum = random.between(-reach, reach);
    int chosen = random.one_in(3) ? count - 1 : random.below(count);
    while (turn % 2 == 0 && !nodes[chosen].is_leaf()) ++chosen;
    for (int at = 0; at < count; ++at) {
        if (at != chosen && nodes[at].is_leaf() && sums[at] == sums[chosen]) ++sums[at];
    }
    nodes[0].value = sums[0];
    for (int at = 0; at < count; ++at) {
        for (const int child : {nodes[at].left, nodes[at].right}) {
            if (child != none) nodes[child].value = sums[child] - sums[at];
        }
    }
    return {to_tree(nodes), sums[chosen]};
}

// A chain whose sum goes as far from zero as it can, up or down, before it comes back to the target.
std::tuple<v1::Tree, int> far_and_back(Random& random, int size, int turn) {
    Nodes nodes = grow(random, size, Shape::BentChain);
    const int step = turn % 2 == 0 ? 1000 : -1000;
    for (int at = 0; at < size; ++at) nodes[at].value = 2 * at < size ? step : -step;
    return {to_tree(nodes), size % 2 * step};
}

}  // namespace
}  // namespace gridjudge::binary_trees

void generators(gridjudge::v1::Generators& add) {
    add.random("planted", gridjudge::binary_trees::planted, 12);
    add.worst_case("far-and-back", gridjudge::binary_trees::far_and_back, 2);
}
