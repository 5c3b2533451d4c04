// Grids of heights that rise along a figure, so that the paths which matter are long and winding.
#pragma once

#include "figures/figures.h"

namespace gridjudge::figures {

using Heights = std::vector<std::vector<int>>;

// Every number below the count of cells once. The lowest rise along the region of `start`, away from it,
// and the others are scattered over the remaining cells.
inline Heights rising_from(Random& random, const Pattern& pattern, Cell start) {
    Heights heights(pattern.rows, std::vector<int>(pattern.cols, -1));
    int next = 0;
    for (const Cell cell : shapes::region(pattern, start)) heights[cell.row][cell.col] = next++;
    std::vector<int*> others;
    for (auto& row : heights) {
        for (int& height : row) {
            if (height == -1) others.push_back(&height);
        }
    }
    random.shuffle(others);
    for (int* height : others) *height = next++;
    return heights;
}

inline Heights any_valley(Random& random, Size size) {
    Pattern pattern = any_figure(random, size);
    const Cell start = figure_cell(pattern, random);
    return rising_from(random, pattern, start);
}

// The grid whose cell (r, c) is height_at(r, c), called row by row.
template <class HeightAt>
Heights heights_by(Size size, HeightAt height_at) {
    Heights heights(size.rows, std::vector<int>(size.cols));
    for (int r = 0; r < size.rows; ++r) {
        for (int c = 0; c < size.cols; ++c) heights[r][c] = height_at(r, c);
    }
    return heights;
}

// One rising path through every cell, to and fro along the rows.
inline Heights serpentine(int side) {
    return heights_by(shapes::square(side),
                      [&](int r, int c) { return r * side + (r % 2 == 0 ? c : side - 1 - c); });
}

// Rises with every step right or down: exponentially many rising paths.
inline Heights slope(int side) {
    return heights_by(shapes::square(side), [&](int r, int c) { return r * side + c; });
}

}  // namespace gridjudge::figures
