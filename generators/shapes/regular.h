// Shapes that their size alone decides. Except in `solid`, no label closes a loop.
#pragma once

#include "shapes/pattern.h"

namespace gridjudge::shapes {

inline Pattern solid(int rows, int cols) {
    return {rows, cols, 1};
}

// No two neighbours are alike, which makes the most regions.
inline Pattern checkerboard(int rows, int cols) {
    return paint(rows, cols, [](int r, int c) { return (r + c) % 2 == 0; });
}

inline Pattern stripes(int rows, int cols) {
    return paint(rows, cols, [](int r, int) { return r % 2 == 0; });
}

// One path from (0, 0), along every other row.
inline Pattern snake(int rows, int cols) {
    return paint(rows, cols, [&](int r, int c) { return r % 2 == 0 || c == (r % 4 == 1 ? cols - 1 : 0); });
}

// Upright teeth that meet only in the last row.
inline Pattern comb(int rows, int cols) {
    return paint(rows, cols, [&](int r, int c) { return c % 2 == 0 || r == rows - 1; });
}

// U shapes inside each other, open at the top, whose arms meet late.
inline Pattern nested_u(int rows, int cols) {
    return paint(rows, cols, [&](int r, int c) {
        const int depth = std::min({c, cols - 1 - c, rows - 1 - r});
        // The innermost arms touch when the width is even.
        const bool touching = cols % 2 == 0 && c == cols / 2 && depth < rows - 1 - r;
        return touching ? 2 : 1 - depth % 2;
    });
}

// Diagonal staircases side by side: paths that turn at every cell.
inline Pattern stairs(int rows, int cols) {
    return paint(rows, cols, [](int r, int c) { return (r + c) / 2 % 2 == 0; });
}

// Staircases that change direction every `period` rows.
inline Pattern zigzag(int rows, int cols, int period) {
    return paint(rows, cols, [&](int r, int c) {
        const int shift = r % (2 * period);
        return (c + std::min(shift, 2 * period - shift)) / 2 % 2 == 0;
    });
}

// One path from (0, 0), clockwise to the middle.
inline Pattern spiral(int rows, int cols) {
    Pattern pattern(rows, cols);
    Cell head;
    const auto advance = [&](Cell step) {
        const Cell next = head + step;
        if (!pattern.holds(next, 0) || pattern.neighbours(next, 1) != 1) return false;
        pattern.at(head = next) = 1;
        return true;
    };
    pattern.at(head) = 1;
    for (int heading = 0, times_blocked = 0; times_blocked < 2;) {
        times_blocked = advance(steps[heading]) ? 0 : times_blocked + 1;
        if (times_blocked > 0) heading = (heading + 1) % 4;
    }
    // An even side leaves a gap two cells wide in the middle, and label 2 breaks it up.
    for (int r = 1; r < rows; ++r) {
        for (int c = 1; c < cols; ++c) {
            const int block =
                pattern.at(r, c) | pattern.at(r - 1, c) | pattern.at(r, c - 1) | pattern.at(r - 1, c - 1);
            if (block == 0) pattern.at(r, c) = 2;
        }
    }
    return pattern;
}

// Staircases joined at alternate ends: one path over two thirds of the cells, where a snake covers half.
inline Pattern diagonal_snake(int rows, int cols) {
    Pattern pattern = paint(rows, cols, [](int r, int c) { return (r + c) % 3 != 2; });
    for (int gap = 2; gap < rows + cols - 1; gap += 3) {
        const int row = gap % 2 == 0 ? std::max(gap - cols + 1, 0) : std::min(gap, rows - 1);
        const Cell bridge{row, gap - row};
        pattern.at(bridge) = 1;
        // The bridge would complete a 2x2 block with the staircase before or after it.
        for (const Cell opposite : {bridge + Cell{1, 1}, bridge + Cell{-1, -1}}) {
            if (pattern.contains(opposite)) pattern.at(opposite) = 2;
        }
    }
    return pattern;
}

}  // namespace gridjudge::shapes
