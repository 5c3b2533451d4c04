// A diagram drawn in SVG, for a page with the style of html_style.h.
#pragma once

#include "report/diagram/diagram.h"

namespace gridjudge::report {

// Without its title and legend. A graph's nodes stand on a circle. Nothing if it would be too wide to read.
std::string diagram_svg(const Diagram& diagram);

}  // namespace gridjudge::report
