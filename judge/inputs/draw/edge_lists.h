// Rows that no rule calls a graph, but whose first two columns are indices of the same things. Drawn at
// random they have a short cycle and no long path, so they get the shapes of graphs too.
#pragma once

#include "inputs/draw/comparisons.h"

namespace gridjudge {

inline constexpr std::array<Shape, 6> edge_list_shapes{
    {{"path", 2}, {"star", 1}, {"dense", 1}, {"layered", 2}, {"ladder", 2}, {"ring", 1}}};

bool looks_like_edges(const Model& model, std::size_t parameter);

// The result may break a rule.
void shape_edge_lists(Workpiece& piece, const Manner& manner);

}  // namespace gridjudge
