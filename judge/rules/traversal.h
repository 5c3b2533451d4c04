// X lists the nodes of a binary tree with distinct values, parents first or parents last. Y lists the same
// tree from left to right; without Y it is a search tree.
#pragma once

#include "rules/precondition.h"

namespace gridjudge {

enum class Parents : std::uint8_t { First, Last };

void read_traversal(ExpressionReader& in, Rule& rule, Parents parents);
bool is_traversal(const Operands& x);
std::vector<Rule> traversal_bounds(const Rule& rule, std::span<const Rule> rules, Number values);
bool mend_traversal(Operands& x, Mending& mending);
void construct_traversal(Operands& x, Mending& mending);
bool enumerate_traversal(Operands& x, Mending& mending, const Shaping::Chooser& choose);

inline constexpr std::array<Shape, 1> traversal_shapes{{{"chain", 3}}};

template <Parents parents>
constexpr Precondition traversal_precondition() {
    return {
        .read = [](ExpressionReader& in, Rule& rule) { read_traversal(in, rule, parents); },
        .holds = is_traversal,
        .bounds = traversal_bounds,
        .mend = mend_traversal,
        .construct = construct_traversal,
        .shapes = traversal_shapes,
        .enumerate = enumerate_traversal,
        .plural = "trees",
    };
}

}  // namespace gridjudge
