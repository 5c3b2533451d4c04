// Enumerates hollow rings and their tails, on grids just too large to enumerate cell by cell.
#pragma once

#include <functional>

#include "shapes/shapes.h"

namespace gridjudge::cycles {

// Visits, once each, every figure in a grid that is one ring round a hole plus at most `tail_cells` cells of
// branches. The background is left as 0.
class SmallRings {
public:
    using Visit = std::function<void(const shapes::Pattern&)>;

    static void each(shapes::Size size, int tail_cells, Visit visit) {
        SmallRings rings(size, tail_cells, std::move(visit));
        // A ring's first cell, row by row, has its two neighbours to the right and below.
        for (int r = 0; r + 2 < size.rows; ++r) {
            for (int c = 0; c + 2 < size.cols; ++c) rings.start_at({r, c});
        }
    }

private:
    using Cell = shapes::Cell;

    SmallRings(shapes::Size size, int tail_cells, Visit visit)
        : figure_(size.rows, size.cols),
          refused_(figure_),
          tail_cells_(tail_cells),
          visit_(std::move(visit)) {}

    void start_at(Cell first) {
        first_ = first;
        figure_.fill({first.row, first.col, 1, 2}, 1);
        extend(first + Cell{0, 1}, 2);
        figure_.fill({first.row, first.col, 1, 2}, 0);
    }

    void extend(Cell head, int length) {
        for (const Cell step : shapes::steps) {
            const Cell next = head + step;
            if (!figure_.holds(next, 0) || figure_.index(next) < figure_.index(first_)) continue;
            const bool closing = next == first_ + Cell{1, 0};
            if (figure_.neighbours(next, 1) != (closing ? 2 : 1)) continue;
            figure_.at(next) = 1;
            if (!closing) {
                extend(next, length + 1);
            } else if (length > 3) {
                add_tails(tail_cells_);
            }
            figure_.at(next) = 0;
        }
    }

    // Each cell that could join is first taken, then refused for the rest of this level.
    void add_tails(int cells) {
        visit_(figure_);
        if (cells == 0) return;
        const auto level = static_cast<shapes::Label>(cells);
        for (Cell cell; cell.row < figure_.rows; ++cell.row) {
            for (cell.col = 0; cell.col < figure_.cols; ++cell.col) {
                if (figure_.at(cell) != 0 || refused_.at(cell) != 0 || figure_.neighbours(cell, 1) != 1)
                    continue;
                figure_.at(cell) = 1;
                add_tails(cells - 1);
                figure_.at(cell) = 0;
                refused_.at(cell) = level;
            }
        }
        std::replace(refused_.cells.begin(), refused_.cells.end(), level, shapes::Label{0});
    }

    shapes::Pattern figure_;
    shapes::Pattern refused_;
    int tail_cells_;
    Visit visit_;
    Cell first_;
};

}  // namespace gridjudge::cycles
