// A random tree is hardly ever symmetric, so these reflect one half, and on odd turns spoil it a little.
#include "binary_trees/binary_trees.h"

namespace gridjudge::binary_trees {
namespace {

constexpr int reach = 100;

v1::Tree reflected(Random& random, int size, int turn) {
    const int count = (any_count(random, size) - 1) / 2;
    Nodes left = grow(random, count, any_shape(random));
    label(random, left, reach);
    Nodes right = mirrored(left);
    if (turn % 8 == 7) {
        right = left;
    } else if (turn % 2 == 1) {
        alter(random, random.one_in(2) ? left : right, reach);
    }
    Nodes nodes(1);
    const int left_top = append(nodes, left);
    const int right_top = append(nodes, right);
    nodes[0] = {random.between(-reach, reach), left_top, right_top};
    return to_tree(nodes);
}

}  // namespace
}  // namespace gridjudge::binary_trees

void generators(gridjudge::v1::Generators& add) {
    add.random("reflected", gridjudge::binary_trees::reflected, 24);
}
