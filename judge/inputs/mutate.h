// Changing a large input in ways that keep its size and tend to change how hard it is.
#pragma once

#include "inputs/draw/random_cells.h"

namespace gridjudge {

// Returns what was done, or nothing if the input has nothing to change. The result may break a constraint.
std::string mutate(const Skeleton& skeleton, const Type& type, Random& random, Value& input);

}  // namespace gridjudge
