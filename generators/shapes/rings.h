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
    Pattern pattern(rows, cols);
    const Box box = ring_box(random, rows, cols);
    pattern.outline(box, 1);
    if (std::min(rows, cols) < 3) return pattern;
    std::vector<Cell> path(2 * (box.rows + box.cols - 2));
    const int length = static_cast<int>(path.size());
    Cell head{box.top, box.left};
    for (int i = 0, heading = 0; i < length; ++i) {
        if (!pattern.holds(head + steps[heading], 1)) ++heading;
        path[i] = head = head + steps[heading];
    }
    // Each move folds a corner over to the opposite cell of its 2x2 block; on a straight it finds itself.
    for (int moves = random.between(1, std::min(length / 6, 64)) * length; moves > 0; --moves) {
        const int i = random.below(length);
        const Cell opposite =
            path[i == 0 ? length - 1 : i - 1] + path[i + 1 == length ? 0 : i + 1] + path[i] * -1;
        if (opposite == path[i] || pattern.neighbours(opposite, 1) != 2) continue;
        pattern.at(path[i]) = 0;
        pattern.at(path[i] = opposite) = 1;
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

// A ring that winds along every other row, with `length` cells (even, 8 or more) or as many as fit.
inline Pattern winding_ring(int rows, int cols, int length) {
    if (std::min(rows, cols) < 3) return {rows, cols, 1};
    Pattern pattern(rows, cols);
    const int fingers = std::min((rows + 1) / 4, length / 8);
    pattern.outline({0, 0, 4 * fingers - 1, 3}, 1);
    // Pulling a finger out of that narrow ring adds two cells for each column.
    for (int finger = 0, spare = length / 2 - 4 * fingers; finger < fingers; ++finger) {
        const int reach = std::min(spare, cols - 3);
        spare -= reach;
        pattern.outline({4 * finger, 2, 3, reach + 1}, 1);
        if (reach > 0) pattern.at(4 * finger + 1, 2) = 0;
    }
    return pattern;
}

}  // namespace gridjudge::shapes
