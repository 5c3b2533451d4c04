// Go positions, built with the stone in question as `own` and given their colours last.
#pragma once

#include <tuple>

#include "figures/figures.h"

namespace gridjudge::go {

using shapes::Cell;
using shapes::Label;
using shapes::Pattern;
using shapes::Random;
using shapes::Size;
using shapes::Symmetry;

inline constexpr Label empty = 0;
inline constexpr Label own = 1;
inline constexpr Label enemy = 2;

struct Scene {
    Pattern board;
    Cell stone;
};

// A board, a row and a column.
using Query = std::tuple<std::vector<std::vector<int>>, int, int>;

inline Query to_query(const Scene& scene, bool own_is_white) {
    const int color = own_is_white ? 1 : 2;
    return {shapes::to_grid(scene.board, {0, color, 3 - color}), scene.stone.row, scene.stone.col};
}

// The generator that gives random colours to the scenes from `make`.
template <class Make>
auto colored(Make make) {
    return [make](Random& random, int size, int turn) {
        const Scene scene = make(random, size, turn);
        return to_query(scene, random.one_in(2));
    };
}

inline Scene turned(const Scene& scene, Symmetry symmetry) {
    return {symmetry(scene.board), symmetry(scene.stone, scene.board.size())};
}

// Square more often than shapes::any_size, so that large draws often fill the largest board.
inline Size board_size(Random& random, int longest) {
    return random.one_in(3) ? shapes::square(longest) : shapes::any_size(random, longest);
}

// The figure in own stones and all the rest in enemy ones: nothing has a liberty.
inline Pattern packed(Pattern figure) {
    for (Label& label : figure.cells) label = label == 1 ? own : enemy;
    return figure;
}

// Each point is empty with one chance, else own with the other; then an own stone is picked.
inline Scene scattered(Random& random, Size size, int empty_percent, int own_percent) {
    Pattern board = shapes::paint(size.rows, size.cols, [&](int, int) {
        if (random.percent(empty_percent)) return empty;
        return random.percent(own_percent) ? own : enemy;
    });
    const Cell stone = figures::figure_cell(board, random);
    return {std::move(board), stone};
}

// Empties `percent` in 100 of the points that neither are in `kept`, a figure, nor touch it.
inline void clear_away_from(Pattern& board, const Pattern& kept, Random& random, int percent) {
    if (percent == 0) return;
    for (Cell cell; cell.row < board.rows; ++cell.row) {
        for (cell.col = 0; cell.col < board.cols; ++cell.col) {
            if (kept.at(cell) == 1 || kept.neighbours(cell, 1) > 0) continue;
            if (random.percent(percent)) board.at(cell) = empty;
        }
    }
}

// The chains of one colour that hold `found`, nearest stones first.
inline std::vector<Cell> chains_from(Pattern board, std::vector<Cell> found, Label color) {
    for (const Cell cell : found) board.at(cell) = empty;
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const Cell step : shapes::steps) {
            const Cell cell = found[next] + step;
            if (!board.holds(cell, color)) continue;
            board.at(cell) = empty;
            found.push_back(cell);
        }
    }
    return found;
}

// Takes one stone out of every chain that has no liberty. Each piece of it then touches that gap, so one pass
// is enough. The scene's stone stays, so the board must have two points or more.
inline void make_legal(Scene& scene, Random& random) {
    Pattern& board = scene.board;
    Pattern unseen = board;
    std::vector<Cell> chain;
    for (int index = 0; index < board.rows * board.cols; ++index) {
        const Label color = unseen.cells[index];
        if (color == empty) continue;
        unseen.cells[index] = empty;
        chain.assign(1, board.cell(index));
        bool breathes = false;
        for (std::size_t next = 0; next < chain.size(); ++next) {
            for (const Cell step : shapes::steps) {
                const Cell cell = chain[next] + step;
                breathes = breathes || board.holds(cell, empty);
                if (!unseen.holds(cell, color)) continue;
                unseen.at(cell) = empty;
                chain.push_back(cell);
            }
        }
        if (breathes) continue;
        Cell gap = random.pick(chain);
        for (int heading = random.below(4); gap == scene.stone; ++heading) {
            const Cell beside = scene.stone + shapes::steps[heading % 4];
            if (board.holds(beside, chain.size() > 1 ? own : enemy)) gap = beside;
        }
        board.at(gap) = unseen.at(gap) = empty;
    }
}

}  // namespace gridjudge::go
