// Choosing the scalars of a random input, with a bias to boundaries, few distinct values and order.
#pragma once

#include "inputs/model/skeleton.h"

namespace gridjudge {

// `palette_seed` is the same for all of an input's sequences, so that they tend to share their values.
// Some row has cells.
bool fill_rows(Random& random, std::uint64_t palette_seed, Style style, int size, const Rows& rows);

// Draws each cell evenly from about `window` of the plainest values. False if some cell has none.
bool fill_evenly(Random& random, std::uint64_t window, const Rows& rows);

}  // namespace gridjudge
