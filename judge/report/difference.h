// Where a wrong answer differs from the expected one.
#pragma once

#include "report/scene.h"

namespace gridjudge::report {

// Of two grids of the same shape, in reading order.
std::vector<Spot> differing_cells(Comparison by, const Exhibit& expected, const Exhibit& actual);

// Sentences for what the eye would have to search for: the first differing element, or, where order is free,
// the missing and the surplus ones. None for a scalar or a short sequence in order.
std::vector<std::string> describe_differences(Comparison by, const Exhibit& expected, const Exhibit& actual);

}  // namespace gridjudge::report
