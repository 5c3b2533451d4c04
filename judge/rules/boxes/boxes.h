// disjoint(X, boxes): X's rows begin `[x1, y1, x2, y2]`, and no two of these boxes share a point.
#pragma once

#include "rules/precondition.h"

namespace gridjudge {

extern const Precondition disjoint_boxes;

namespace boxes {

// Along axis 0 or 1, a box reaches from column `axis` to column `axis + far_corner`.
inline constexpr std::size_t far_corner = 2;
inline constexpr std::size_t columns = 4;

inline constexpr std::array<Shape, 2> box_shapes{{{"packed", 3}, {"largest", 2}}};

struct Clash {
    std::size_t row;
    std::size_t other;
};

// Rows without which the boxes would be disjoint, each with one that it meets. The corners must be in order.
std::vector<Clash> clashes_in(const std::vector<Value>& rows);

bool mend_boxes(Operands& x, Mending& mending);
void construct_boxes(Operands& x, Mending& mending);
bool enumerate_boxes(Operands& x, Mending& mending, const Shaping::Chooser& choose);

}  // namespace boxes
}  // namespace gridjudge
