// Games for a board that keeps its chains up to date. Any sequence of points on the board is a valid game.
#pragma once

#include "go/boards.h"

namespace gridjudge::go {

// A stone to play or, with the colour `empty`, a question about the liberties at that point.
struct Move {
    Cell at;
    Label color = empty;
};

struct Game {
    Size size;
    int limit = 0;
    std::vector<Move> moves = {};

    bool full() const { return std::ssize(moves) >= limit; }

    // Both do nothing once the game is full, or for a point off the board.
    void play(Cell at, Label color) {
        const bool on_board = at.row >= 0 && at.row < size.rows && at.col >= 0 && at.col < size.cols;
        if (on_board && !full()) moves.push_back({at, color});
    }
    void ask(Cell at) { play(at, empty); }
};

inline Label opponent(Label color) {
    return color == own ? enemy : own;
}

inline Game turned(Game game, Symmetry symmetry, bool swap_colors) {
    for (Move& move : game.moves) {
        move.at = symmetry(move.at, game.size);
        if (swap_colors && move.color != empty) move.color = opponent(move.color);
    }
    game.size = symmetry(game.size);
    return game;
}

// Follows a game on a small board, so that its moves can be aimed at the points that are free.
class Table {
public:
    explicit Table(Size size) : board_(size.rows, size.cols) {}

    // Any point at all where none is free.
    Cell free_point(Random& random) const {
        const int count = board_.rows * board_.cols;
        int index = random.below(count);
        for (int tried = 0; tried < count && board_.cells[index] != empty; ++tried)
            index = (index + 1) % count;
        return board_.cell(index);
    }

    void play(Cell at, Label color) {
        if (board_.at(at) != empty) return;
        board_.at(at) = color;
        for (const Cell step : shapes::steps) {
            if (!board_.holds(at + step, opponent(color)) || breathes(at + step)) continue;
            for (const Cell stone : chain_) board_.at(stone) = empty;
        }
        if (!breathes(at)) board_.at(at) = empty;
    }

private:
    // Leaves the whole chain in chain_ if it has no liberty.
    bool breathes(Cell stone) {
        constexpr Label seen = 3;
        const Label color = std::exchange(board_.at(stone), seen);
        chain_.assign(1, stone);
        bool found = false;
        for (std::size_t next = 0; next < chain_.size() && !found; ++next) {
            for (const Cell step : shapes::steps) {
                const Cell cell = chain_[next] + step;
                found = found || board_.holds(cell, empty);
                if (!board_.holds(cell, color)) continue;
                board_.at(cell) = seen;
                chain_.push_back(cell);
            }
        }
        for (const Cell cell : chain_) board_.at(cell) = color;
        return found;
    }

    Pattern board_;
    std::vector<Cell> chain_;
};

// Random play, mostly on free points, with questions about the chains that each move may have changed.
inline Game dense_game(Random& random, Size size, int calls) {
    Game game{size, calls};
    Table table(size);
    const int own_percent = random.pick({50, 50, 25, 75});
    const int ask_percent = random.pick({10, 30, 60});
    while (!game.full()) {
        const Cell at = random.one_in(10) ? shapes::any_cell(random, size) : table.free_point(random);
        const Label color = random.percent(own_percent) ? own : enemy;
        table.play(at, color);
        game.play(at, color);
        // The last call of a short game is worth more as a question than as a move.
        if (random.percent(ask_percent) || std::ssize(game.moves) == calls - 1) {
            game.ask(random.one_in(2) ? shapes::any_cell(random, size) : at + random.pick(shapes::steps));
        }
    }
    return game;
}

// A board that `calls` moves can fill a few times over, with no side above `side`.
inline Size crowded_size(Random& random, int side, int calls) {
    const int points = std::max(calls / random.between(2, 5), 2) + random.below(3);
    int rows = 1;
    while ((rows + 1) * (rows + 1) <= points && rows < side) ++rows;
    if (random.one_in(4)) rows = random.between(1, rows);
    const Size size{rows, std::min(points / rows, side)};
    return random.one_in(2) ? size : Size{size.cols, size.rows};
}

// Dense games in the corners and along the edges of a board that may be far larger.
inline Game local_fights(Random& random, Size size, int calls) {
    Game game{size, calls};
    for (int place = random.below(shapes::place_count); !game.full(); ++place) {
        const int length = std::min(calls, 100);
        const shapes::Box box = shapes::place(random, size, crowded_size(random, 5, length), place);
        // Points next to the fight are filled too, unless they are off the board, or nothing could be taken.
        const Label wall = random.pick({own, enemy});
        for (int r = -1; r <= box.rows; ++r) {
            for (int c = -1; c <= box.cols; ++c) {
                const bool beside = (r < 0 || r == box.rows) != (c < 0 || c == box.cols);
                if (beside) game.play({box.top + r, box.left + c}, wall);
            }
        }
        for (const Move& move : dense_game(random, {box.rows, box.cols}, length).moves) {
            game.play(move.at + Cell{box.top, box.left}, move.color);
        }
    }
    return game;
}

}  // namespace gridjudge::go
