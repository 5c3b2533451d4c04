// A case drawn in characters.
#pragma once

#include "report/layout.h"
#include "report/scene.h"

namespace gridjudge::report {

// Grids as grids, with marked cells in brackets, and linked values both as diagrams and in their notation. Of
// a grid too large for the screen, the part around its first mark is drawn; anything else that large is
// summarised.
Lines draw_scene(const Screen& screen, const Scene& scene);

}  // namespace gridjudge::report
