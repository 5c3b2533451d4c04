// What rules under conditions say of the unknowns, whichever of the conditions is met.
#pragma once

#include "inputs/model/relation.h"

namespace gridjudge {

// For each unknown, the least range that holds what every case that bounds it allows; an empty one if none
// does. `relations` and `ranges` hold in every case.
std::vector<Range> ranges_over_cases(const std::vector<Relation>& relations, const std::vector<Range>& ranges,
                                     const std::map<std::string, std::vector<Relation>>& cases);

}  // namespace gridjudge
