// Sizes for a grid, and the places in it where bugs hide.
#pragma once

#include "shapes/pattern.h"

namespace gridjudge::shapes {

// In every size the longer side is exactly `longest`, which is at least 1.
inline Size square(int longest) {
    return {longest, longest};
}

inline Size tall(Random& random, int longest) {
    return {longest, random.between(1, std::max(longest - 1, 1))};
}

inline Size wide(Random& random, int longest) {
    return {tall(random, longest).cols, longest};
}

// One to three cells thick, lying either way.
inline Size strip(Random& random, int longest) {
    const int thickness = random.between(1, std::min(longest, 3));
    return random.one_in(2) ? Size{thickness, longest} : Size{longest, thickness};
}

inline Size any_size(Random& random, int longest) {
    const int kind = random.below(10);
    if (kind < 3) return square(longest);
    if (kind < 6) return tall(random, longest);
    if (kind < 9) return wide(random, longest);
    return strip(random, longest);
}

inline Cell any_cell(Random& random, Size size) {
    const int row = random.below(size.rows);
    return {row, random.below(size.cols)};
}

inline constexpr int place_count = 9;

// Where a box of size `piece`, cut down to fit, goes in a grid. Places 0 to 3 are the corners, from the last
// cell's to the first's; 4 to 7 lie along the bottom, right, top and left edges; 8 is anywhere. They wrap
// round, so a generator's `turn` will do.
inline Box place(Random& random, Size grid, Size piece, int number) {
    constexpr std::array<const char*, place_count> sides{"br", "bl", "tr", "tl", "b.",
                                                         ".r", "t.", ".l", ".."};
    const auto offset = [&](char side, int slack) {
        if (side == '.') return random.between(0, slack);
        return side == 'b' || side == 'r' ? slack : 0;
    };
    Box box{0, 0, std::min(piece.rows, grid.rows), std::min(piece.cols, grid.cols)};
    box.top = offset(sides[number % place_count][0], grid.rows - box.rows);
    box.left = offset(sides[number % place_count][1], grid.cols - box.cols);
    return box;
}

// The cells joined to `start` through its label, nearest first.
inline std::vector<Cell> region(const Pattern& pattern, Cell start) {
    const Label label = pattern.at(start);
    Pattern unseen = pattern;
    std::vector<Cell> found;
    found.reserve(pattern.cells.size());
    const auto visit = [&](Cell cell) {
        if (!unseen.holds(cell, label)) return;
        unseen.at(cell) = static_cast<Label>(~label);
        found.push_back(cell);
    };
    visit(start);
    for (std::size_t next = 0; next < found.size();) {
        const Cell cell = found[next++];
        for (const Cell step : steps) visit(cell + step);
    }
    return found;
}

// The cell of its region that takes the most steps to reach from `start`.
inline Cell farthest(const Pattern& pattern, Cell start) {
    return region(pattern, start).back();
}

// The first cell with this label, row by row; (0, 0) if there is none.
inline Cell first_cell(const Pattern& pattern, Label label) {
    const auto found = std::find(pattern.cells.begin(), pattern.cells.end(), label);
    return found == pattern.cells.end() ? Cell{}
                                        : pattern.cell(static_cast<int>(found - pattern.cells.begin()));
}

// Changes one to four cells at a corner, along an edge or at the far end of the figure: the single feature
// that decides many answers. It may bring in one new label.
inline void plant(Pattern& pattern, Random& random) {
    const int side = random.one_in(3) ? 2 : 1;
    Box box = place(random, pattern.size(), {side, side}, random.below(place_count - 1));
    if (random.one_in(3)) {
        const Cell end = farthest(pattern, first_cell(pattern, 1));
        box.top = std::min(end.row, pattern.rows - box.rows);
        box.left = std::min(end.col, pattern.cols - box.cols);
    }
    const Label flipped = pattern.at(box.top, box.left) == 1 ? 0 : 1;
    pattern.fill(box, random.one_in(4) ? static_cast<Label>(pattern.label_count()) : flipped);
}

}  // namespace gridjudge::shapes
