#pragma once

#include "report/scene.h"

namespace gridjudge::report {

// A grid of `scene` as figures: coloured tiles or a board of stones, or, if it is large, an image of a pixel
// per cell and a close-up of its first mark. A value has the same colour in all of a scene's grids.
std::string grid_figures(const Scene& scene, const Exhibit& grid);

// A captioned picture; `title` and `detail` are plain text.
std::string figure_html(Exhibit::Role role, std::string_view title, std::string_view detail,
                        std::string_view picture);

}  // namespace gridjudge::report
