// A diagram drawn in characters.
#pragma once

#include "report/diagram/diagram.h"
#include "report/layout.h"

namespace gridjudge::report {

// Without its title. A marked node is in brackets, and lines that cross do not touch. Nothing if it does not
// fit the screen, or has too many arcs to follow.
Lines draw_diagram(const Screen& screen, const Diagram& diagram);

}  // namespace gridjudge::report
