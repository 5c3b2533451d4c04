// Changing an input in ways that tend to change how hard it is. The same seed makes the same change to an
// input of any size.
#pragma once

#include "inputs/model/skeleton.h"

namespace gridjudge {

// Returns what was done, or nothing if it found nothing to change. The result may break a constraint, but has
// no dimension above `size` unless the input had.
std::string reshape(const Skeleton& skeleton, Random& random, int size, Value& input);

}  // namespace gridjudge
