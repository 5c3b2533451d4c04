// Shapes that branch.
#pragma once

#include "shapes/loops.h"

namespace gridjudge::shapes {

// Trees of `labels` labels, at least 2. A cell copies its left or upper neighbour `cling` times in 100, so a
// high value gives large trees.
inline Pattern forest(Random& random, int rows, int cols, int labels, int cling) {
    Regions regions({rows, cols});
    return paint(rows, cols, [&](int r, int c) {
        const int fresh = random.below(labels);
        const int roll = random.below(200);
        const int copied = regions.label({r - roll % 2, c - 1 + roll % 2});
        int label = roll < 2 * cling && copied != Regions::unset ? copied : fresh;
        while (!regions.add({r, c}, label)) label = (label + random.between(1, labels - 1)) % labels;
        return label;
    });
}

// One tree of long corridors through every cell whose row and column are both even.
inline Pattern maze(Random& random, int rows, int cols) {
    Pattern pattern(rows, cols);
    std::vector<Cell> path;
    path.reserve(pattern.cells.size() / 4 + 1);
    path.emplace_back();
    pattern.at(0, 0) = 1;
    while (!path.empty()) {
        const Cell room = path.back();
        std::array<Cell, 4> open;
        int count = 0;
        for (const Cell step : steps) {
            if (pattern.holds(room + step * 2, 0)) open[count++] = step;
        }
        if (count == 0) {
            path.pop_back();
            continue;
        }
        const Cell step = open[random.below(count)];
        pattern.at(room + step) = pattern.at(room + step * 2) = 1;
        path.push_back(room + step * 2);
    }
    return pattern;
}

// Grows branches on the cells labelled 1, over `cells` background cells at most, without closing a loop or
// joining two regions.
inline void sprout(Pattern& pattern, Random& random, int cells) {
    std::vector<Cell> buds;
    buds.reserve(pattern.cells.size());
    const auto bud_around = [&](Cell cell) {
        for (const Cell step : steps) {
            if (pattern.holds(cell + step, 0)) buds.push_back(cell + step);
        }
    };
    pattern.each([&](Cell cell, Label label) {
        if (label == 1) bud_around(cell);
    });
    while (cells > 0 && !buds.empty()) {
        // Taking the newest bud half of the time makes tails rather than stubble.
        if (random.one_in(2)) std::swap(buds[random.below(buds.size())], buds.back());
        const Cell bud = buds.back();
        buds.pop_back();
        if (pattern.at(bud) != 0 || pattern.neighbours(bud, 1) != 1) continue;
        pattern.at(bud) = 1;
        bud_around(bud);
        --cells;
    }
}

// Every branch forks in two, so thousands of leaves are equally far away: the longest queue for a
// breadth-first search. Only the figure is free of loops.
inline Pattern h_tree(int rows, int cols) {
    Pattern pattern(rows, cols);
    const auto middle = [](Box box) { return Cell{box.top + box.rows / 2, box.left + box.cols / 2}; };
    const auto fork = [&](const auto& self, Box box, bool sideways) -> void {
        const Cell centre = middle(box);
        pattern.at(centre) = 1;
        if ((sideways ? box.cols : box.rows) < 7) return;
        Box first = box;
        Box second = box;
        if (sideways) {
            first.cols = second.cols = (box.cols - 1) / 2;
            first.left = centre.col - first.cols;
            second.left = centre.col + 1;
        } else {
            first.rows = second.rows = (box.rows - 1) / 2;
            first.top = centre.row - first.rows;
            second.top = centre.row + 1;
        }
        const Cell from = middle(first);
        const Cell to = middle(second);
        pattern.fill({from.row, from.col, to.row - from.row + 1, to.col - from.col + 1}, 1);
        self(self, first, !sideways);
        self(self, second, !sideways);
    };
    fork(fork, {0, 0, rows, cols}, true);
    return pattern;
}

}  // namespace gridjudge::shapes
