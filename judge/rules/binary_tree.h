// The structure of a tree that is held in level order. Its nodes are numbered in that order, from 0.
#pragma once

#include <array>

#include "value/value.h"

namespace gridjudge {

inline constexpr std::size_t no_child = SIZE_MAX;

// Left and right.
std::vector<std::array<std::size_t, 2>> children_of(const Value& tree);

// The cells of the tree that hangs from node 0, whose nodes may be numbered in any order.
std::vector<Cell> level_order_of(const std::vector<std::array<std::size_t, 2>>& children,
                                 const std::vector<Cell>& values);

// The nodes from left to right.
std::vector<std::size_t> inorder_of(const Value& tree);

}  // namespace gridjudge
