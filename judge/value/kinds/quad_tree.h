// A quad tree is held in level order: a leaf as its value, and any other node as null_cell. So its length is
// its number of leaves, and the children of the k-th inner node are at 4k + 1 to 4k + 4.
#pragma once

#include "value/value.h"

namespace gridjudge {

// Turns each node whose four children are equal leaves into a leaf. False if there was none.
bool merge_equal_leaves(std::vector<Cell>& quad_tree);

}  // namespace gridjudge
