// Maps of land and water, for problems about islands: label 1 is land.
#pragma once

#include "figures/figures.h"

namespace gridjudge::figures {

// A shape of the catalogue, or scattered land at densities that give islands of every size.
inline Pattern any_map(Random& random, Size size) {
    if (random.one_in(2)) return any_figure(random, size);
    return shapes::scatter(random, size.rows, size.cols, random.between(35, 75));
}

// Maps that make searches work hardest, for a generator's `turn`. They wrap round, in other orientations.
inline constexpr int hard_map_count = 7;

inline Pattern hard_map(int side, int turn) {
    constexpr std::array<Pattern (*)(int, int), hard_map_count> makers{
        shapes::solid, shapes::snake,          shapes::checkerboard, shapes::spiral,
        shapes::comb,  shapes::diagonal_snake, shapes::nested_u};
    return two_valued(
        shapes::Symmetry::nth(turn / hard_map_count)(makers[turn % hard_map_count](side, side)));
}

inline std::vector<std::vector<int>> zeros_and_ones(const Pattern& map) {
    return shapes::to_grid(map, {0, 1});
}

}  // namespace gridjudge::figures
