// Random shapes in which no label closes a loop, and the means to make any pattern so.
#pragma once

#include <span>

#include "shapes/pattern.h"

namespace gridjudge::shapes {

// Which cells of a pattern have been joined, by index.
class Regions {
public:
    explicit Regions(const Pattern& pattern) : parent_(pattern.cells.size(), -1) {}

    int find(int index) {
        while (parent_[index] >= 0) {
            if (const int above = parent_[parent_[index]]; above >= 0) parent_[index] = above;
            index = parent_[index];
        }
        return index;
    }

    // False if the two were joined already.
    bool join(int first, int second) {
        first = find(first);
        second = find(second);
        if (first == second) return false;
        if (parent_[first] > parent_[second]) std::swap(first, second);
        parent_[first] += parent_[second];
        parent_[second] = first;
        return true;
    }

private:
    std::vector<int> parent_;  // a root holds minus its region's size
};

// Relabels the cells that close a loop, so that the only loops left are those wholly within `keep`. It uses
// labels below `labels` where it can, and never a new one above 2.
inline void break_loops(Pattern& pattern, int labels, std::span<const Cell> keep = {}) {
    constexpr Label unset = 255;
    Pattern result(pattern.rows, pattern.cols, unset);
    Regions regions(pattern);
    const auto try_label = [&](Cell cell, Label label, bool may_loop) {
        std::array<int, 4> roots{};
        int count = 0;
        for (const Cell step : steps) {
            if (!result.holds(cell + step, label)) continue;
            const int root = regions.find(result.index(cell + step));
            for (int i = 0; i < count; ++i) {
                if (roots[i] == root && !may_loop) return false;
            }
            roots[count++] = root;
        }
        for (int i = 0; i < count; ++i) regions.join(roots[i], result.index(cell));
        result.at(cell) = label;
        return true;
    };
    for (const Cell cell : keep) try_label(cell, pattern.at(cell), true);
    for (Cell cell; cell.row < pattern.rows; ++cell.row) {
        for (cell.col = 0; cell.col < pattern.cols; ++cell.col) {
            if (result.at(cell) != unset) continue;
            // Four neighbours can rule out two labels at most.
            const int wanted = pattern.at(cell);
            for (int tried = 0, label = wanted; !try_label(cell, static_cast<Label>(label), false);) {
                label = ++tried < labels ? (wanted + tried) % labels : tried - labels;
            }
        }
    }
    pattern = std::move(result);
}

// Trees of `labels` labels, at least 2. A cell copies its left or upper neighbour `cling` times in 100, so a
// high value gives large trees.
inline Pattern forest(Random& random, int rows, int cols, int labels, int cling) {
    Pattern pattern(rows, cols);
    Regions regions(pattern);
    for (int r = 0, here = 0; r < rows; ++r) {
        for (int c = 0; c < cols; ++c, ++here) {
            const int left = c > 0 ? pattern.cells[here - 1] : -1;
            const int up = r > 0 ? pattern.cells[here - cols] : -1;
            int label = -1;
            if (random.percent(cling)) label = random.one_in(2) ? left : up;
            if (label < 0) label = random.below(labels);
            if (label == left && label == up && regions.find(here - 1) == regions.find(here - cols)) {
                label = (label + random.between(1, labels - 1)) % labels;
            }
            if (label == left) regions.join(here - 1, here);
            if (label == up) regions.join(here - cols, here);
            pattern.cells[here] = static_cast<Label>(label);
        }
    }
    return pattern;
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
    for (Cell cell; cell.row < pattern.rows; ++cell.row) {
        for (cell.col = 0; cell.col < pattern.cols; ++cell.col) {
            if (pattern.at(cell) == 1) bud_around(cell);
        }
    }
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

}  // namespace gridjudge::shapes
