// The eight ways to turn and mirror a grid.
#pragma once

#include "shapes/pattern.h"

namespace gridjudge::shapes {

// Mirrors first, then transposes.
struct Symmetry {
    bool flip_rows = false;
    bool flip_cols = false;
    bool transpose = false;

    static constexpr int count = 8;

    // Number 0 changes nothing, and numbers wrap round, so a generator's `turn` will do.
    static Symmetry nth(int number) { return {(number & 2) != 0, (number & 4) != 0, (number & 1) != 0}; }
    static Symmetry any(Random& random) { return nth(random.below(count)); }

    Size operator()(Size size) const { return transpose ? Size{size.cols, size.rows} : size; }

    // Where a cell goes; `size` is that of its grid before the move.
    Cell operator()(Cell cell, Size size) const {
        const int row = flip_rows ? size.rows - 1 - cell.row : cell.row;
        const int col = flip_cols ? size.cols - 1 - cell.col : cell.col;
        return transpose ? Cell{col, row} : Cell{row, col};
    }

    Pattern operator()(const Pattern& pattern) const {
        const Size size = (*this)(pattern.size());
        Pattern moved(size.rows, size.cols);
        const int stride =
            moved.index((*this)({0, 1}, pattern.size())) - moved.index((*this)({0, 0}, pattern.size()));
        const Label* from = pattern.cells.data();
        Label* to = moved.cells.data();
        for (int r = 0; r < pattern.rows; ++r) {
            const int first = moved.index((*this)({r, 0}, pattern.size()));
            for (int c = 0, cols = pattern.cols; c < cols; ++c) to[first + c * stride] = *from++;
        }
        return moved;
    }

    // `grid` has at least one cell.
    template <class Value>
    std::vector<std::vector<Value>> operator()(const std::vector<std::vector<Value>>& grid) const {
        const Size before{static_cast<int>(grid.size()), static_cast<int>(grid[0].size())};
        const Size after = (*this)(before);
        std::vector<std::vector<Value>> moved(after.rows, std::vector<Value>(after.cols));
        for (int r = 0; r < before.rows; ++r) {
            for (int c = 0; c < before.cols; ++c) {
                const Cell to = (*this)({r, c}, before);
                moved[to.row][to.col] = grid[r][c];
            }
        }
        return moved;
    }
};

}  // namespace gridjudge::shapes
