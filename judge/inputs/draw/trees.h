// Binary trees made of other trees. Each is given and returned as its cells.
#pragma once

#include "value/kinds/shaping.h"

namespace gridjudge {

// A broom is a chain that ends in a bush, a caterpillar a chain with a leaf at each node, and a fork two
// chains. Grafted is any shape below any other.
enum class Growth : std::uint8_t { Plain, Broom, Caterpillar, Fork, Grafted };

// A shape of so many nodes. `style` is that of a Plain one.
std::vector<Cell> grow_tree(Random& random, Growth growth, Style style, std::size_t nodes);

// As many nodes, with the same subtree on both sides of the root, or with its mirror image. Where that leaves
// one node over, it hangs from the last.
std::vector<Cell> with_twin_halves(const std::vector<Cell>& tree, bool mirrored);

std::vector<Cell> mirror_image(const std::vector<Cell>& tree);

// Its mirror image, one of its subtrees, or the tree with one node's children swapped, with one subtree gone,
// or with its values in another shape.
std::vector<Cell> tree_akin_to(Random& random, const std::vector<Cell>& tree);

// The sum of the values from the root down to some node, which is most often a leaf. The tree is not empty.
Cell any_path_sum(Random& random, const std::vector<Cell>& tree);

}  // namespace gridjudge
