// Where the nodes of a diagram go in their rows, in any unit: characters or pixels.
#pragma once

#include "report/diagram/diagram.h"

namespace gridjudge::report {

struct Extent {
    int left = 0;
    int right = 0;  // just past it

    int centre() const { return left + (right - left - 1) / 2; }
};

// One for each node, of its width and at least `gap` from the others of its row. The leftmost begins at 0. A
// parent is centred over its children, and an only child that is left or right stands `gap` to that side.
std::vector<Extent> arrange(const Diagram& diagram, const std::vector<int>& widths, int gap);

// For each stretch a lane, from 0, in which it touches no other. Shorter ones get lower lanes.
std::vector<int> assign_lanes(const std::vector<Extent>& stretches);

}  // namespace gridjudge::report
