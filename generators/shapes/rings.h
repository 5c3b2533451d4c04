// Shapes that enclose something. A grid with no room for a hole gets a solid figure.
#pragma once

#include "shapes/forests.h"
#include "shapes/places.h"

namespace gridjudge::shapes {

// At least 3x3 where the grid allows, and often against its edges.
inline Box ring_box(Random& random, int rows, int cols) {
    const auto side = [&](int most) {
        return random.one_in(3) ? most : random.between(std::min(3, most), most);
    };
    const int height = side(rows);
    const int width = side(cols);
    return place(random, {rows, cols}, {height, width},
                 random.one_in(2) ? place_count - 1 : random.below(place_count));
}

// The outline of a rectangle.
inline Pattern hollow_ring(Random& random, int rows, int cols) {
    Pattern pattern(rows, cols);
    pattern.outline(ring_box(random, rows, cols), 1);
    return pattern;
}

// A ring with dents: one closed path, each cell of which has exactly two neighbours on it.
inline Pattern concave_ring(Random& random, int rows, int cols) {
    Pattern pattern = hollow_ring(random, rows, cols);
    if (std::min(rows, cols) < 3) return pattern;
    std::vector<Cell> path = region(pattern, first_cell(pattern, 1));
    // Each move folds a corner over to the opposite cell of its 2x2 block.
    for (int moves = random.between(1, 12) * static_cast<int>(path.size()); moves > 0; --moves) {
        Cell& corner = path[random.below(path.size())];
        for (int heading = 0; heading < 4; ++heading) {
            const Cell ahead = corner + steps[heading];
            const Cell aside = steps[(heading + 1) % 4];
            if (!pattern.holds(ahead, 1) || !pattern.holds(corner + aside, 1)) continue;
            if (pattern.neighbours(ahead + aside, 1) == 2) {
                pattern.at(corner) = 0;
                pattern.at(corner = ahead + aside) = 1;
            }
            break;
        }
    }
    return pattern;
}

// A plain or concave ring with branches inside and out.
inline Pattern tailed_ring(Random& random, int rows, int cols) {
    Pattern pattern = random.one_in(2) ? hollow_ring(random, rows, cols) : concave_ring(random, rows, cols);
    sprout(pattern, random, random.between(1, random.one_in(2) ? 4 : rows * cols));
    return pattern;
}

// Rings inside each other, which go through `labels` labels from the outside in, starting with 1.
inline Pattern nested_rings(int rows, int cols, int labels) {
    return paint(rows, cols,
                 [&](int r, int c) { return (std::min({r, c, rows - 1 - r, cols - 1 - c}) + 1) % labels; });
}

// A ring whose cells touch only at their corners, filled with label 2.
inline Pattern diamond(Random& random, int rows, int cols) {
    const Cell centre = any_cell(random, {rows, cols});
    const int radius = random.between(1, std::max(std::min(rows, cols) / 2, 1));
    return paint(rows, cols, [&](int r, int c) {
        const int distance =
            std::max(r - centre.row, centre.row - r) + std::max(c - centre.col, centre.col - c);
        if (distance == radius) return 1;
        return distance < radius ? 2 : 0;
    });
}

}  // namespace gridjudge::shapes
