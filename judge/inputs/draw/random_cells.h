// Choosing the scalars of a random input, with a bias to boundaries, few distinct values and order.
#pragma once

#include "gridjudge/random.h"
#include "inputs/model/skeleton.h"

namespace gridjudge {

using shapes::Random;

// Any is for random inputs; the others are at full size, for timing.
enum class Style : std::uint8_t { Any, Spread, Ascending, Descending, Equal, Alternating, Snake };

// Anywhere in the domain, but often at its ends or within `window` of its plainest value.
Cell draw_cell(Random& random, const Domain& domain, std::uint64_t window);

// Within `window` of the domain's plainest value.
Cell draw_small_cell(Random& random, const Domain& domain, std::uint64_t window);

// `palette_seed` is the same for all of an input's sequences, so that they tend to share their values.
bool fill_rows(Random& random, std::uint64_t palette_seed, Style style, int size, const Rows& rows);

std::vector<Cell> draw_tree_shape(Random& random, Style style, std::size_t nodes);

}  // namespace gridjudge
