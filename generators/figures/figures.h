// Two-valued grids from the shape library: label 1 is the figure and label 0 everything else.
#pragma once

#include "shapes/shapes.h"

namespace gridjudge::figures {

using shapes::Cell;
using shapes::Label;
using shapes::Pattern;
using shapes::Random;
using shapes::Size;

inline Pattern two_valued(Pattern pattern) {
    for (Label& label : pattern.cells) label = label == 1 ? 1 : 0;
    return pattern;
}

inline Pattern inverted(Pattern pattern) {
    for (Label& label : pattern.cells) label = label == 1 ? 0 : 1;
    return pattern;
}

// Any shape of the catalogue in any orientation, sometimes inverted or with one planted feature.
inline Pattern any_figure(Random& random, Size size) {
    const shapes::Shape shape = random.pick(shapes::catalogue());
    Pattern pattern = shapes::draw(shape, random, size.rows, size.cols);
    if (random.one_in(3)) shapes::plant(pattern, random);
    return random.one_in(3) ? inverted(std::move(pattern)) : two_valued(std::move(pattern));
}

// The same with every line `scale` cells thick.
inline Pattern thick_figure(Random& random, Size size, int scale) {
    const Pattern thin = any_figure(random, {(size.rows - 1) / scale + 1, (size.cols - 1) / scale + 1});
    return shapes::paint(size.rows, size.cols, [&](int r, int c) { return thin.at(r / scale, c / scale); });
}

// What is left of `size` inside a margin, and never less than one cell.
inline Size inside(Size size, int margin) {
    return {std::max(size.rows - 2 * margin, 1), std::max(size.cols - 2 * margin, 1)};
}

// `piece` in the middle of a background of `size`.
inline Pattern centred(const Pattern& piece, Size size) {
    Pattern pattern(size.rows, size.cols);
    pattern.paste(piece, {(size.rows - piece.rows) / 2, (size.cols - piece.cols) / 2});
    return pattern;
}

// A random cell of the figure. Where there is no figure, one cell becomes it.
inline Cell figure_cell(Pattern& pattern, Random& random) {
    const int count = static_cast<int>(pattern.cells.size());
    int index = random.below(count);
    for (int tried = 0; tried < count && pattern.cells[index] != 1; ++tried) {
        index = tried < std::min(count / 2, 8) ? random.below(count) : (index + 1) % count;
    }
    pattern.cells[index] = 1;
    return pattern.cell(index);
}

// The cell at one of shapes::place's corners and edges.
inline Cell cell_at_place(Random& random, Size size, int number) {
    const shapes::Box box = shapes::place(random, size, {1, 1}, number);
    return {box.top, box.left};
}

inline Pattern only(Size size, const std::vector<Cell>& cells) {
    Pattern pattern(size.rows, size.cols);
    for (const Cell cell : cells) pattern.at(cell) = 1;
    return pattern;
}

// Calls `visit` with every pattern of this size whose labels are below `labels`.
template <class Visit>
void each_filling(Size size, int labels, Visit visit) {
    Pattern pattern(size.rows, size.cols);
    for (bool more = true; more;) {
        visit(std::as_const(pattern));
        more = false;
        for (Label& label : pattern.cells) {
            more = ++label < labels;
            if (more) break;
            label = 0;
        }
    }
}

}  // namespace gridjudge::figures
