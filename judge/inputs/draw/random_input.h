// The default generator, driven by the constraints alone.
#pragma once

#include "inputs/draw/random_cells.h"
#include "rules/precondition.h"

namespace gridjudge {

// Builds an input that obeys the skeleton's constraints. False if a bounded effort found none.
bool draw_input(const Skeleton& skeleton, Random& random, Manner manner, int size, Value& input);

}  // namespace gridjudge
