// The default generator, driven by the constraints alone.
#pragma once

#include "inputs/draw/random_cells.h"

namespace gridjudge {

// Builds an input that obeys the skeleton's constraints. False if many tries found none.
bool draw_input(const Skeleton& skeleton, Random& random, Style style, int size, Value& input);

}  // namespace gridjudge
