// Random fills, with no promise about their structure.
#pragma once

#include "shapes/places.h"

namespace gridjudge::shapes {

// Every cell uniform below `labels`.
inline Pattern noise(Random& random, int rows, int cols, int labels) {
    return paint(rows, cols, [&](int, int) { return random.below(labels); });
}

// Each cell is the figure `percent` times in 100. From about 59 up, one region spans the grid.
inline Pattern scatter(Random& random, int rows, int cols, int percent) {
    return paint(rows, cols, [&](int, int) { return random.percent(percent); });
}

// Patches that grow from `seeds` random cells until they meet. They take the labels 1, 2, ..., 0 in turn.
inline Pattern blobs(Random& random, int rows, int cols, int labels, int seeds) {
    constexpr Label unset = 255;
    Pattern pattern(rows, cols, unset);
    std::vector<Cell> frontier;
    frontier.reserve(pattern.cells.size() + seeds);
    for (int seed = 1; seed <= seeds; ++seed) {
        frontier.push_back(any_cell(random, pattern.size()));
        pattern.at(frontier.back()) = static_cast<Label>(seed % labels);
    }
    while (!frontier.empty()) {
        std::swap(frontier[random.below(frontier.size())], frontier.back());
        const Cell cell = frontier.back();
        frontier.pop_back();
        for (const Cell step : steps) {
            if (!pattern.holds(cell + step, unset)) continue;
            pattern.at(cell + step) = pattern.at(cell);
            frontier.push_back(cell + step);
        }
    }
    return pattern;
}

// Straight walls of the figure, from side to side or ending short.
inline Pattern strips(Random& random, int rows, int cols) {
    Pattern pattern(rows, cols);
    for (int count = random.between(1, (rows + cols) / 4 + 1); count > 0; --count) {
        const Cell through = any_cell(random, pattern.size());
        const int shift = random.one_in(2) ? 0 : random.between(-2, 2);
        const bool level = random.one_in(2);
        pattern.fill(level ? Box{through.row, shift, 1, cols} : Box{shift, through.col, rows, 1}, 1);
    }
    return pattern;
}

}  // namespace gridjudge::shapes
