#include "go/long_games.h"
#include "gridjudge/v1.h"

namespace gridjudge::go {
namespace {

constexpr int longest_side = 500;

v1::Calls to_calls(const Game& game) {
    v1::Calls calls;
    calls.add("GoBoard", game.size.rows, game.size.cols);
    for (const auto& [at, color] : game.moves) {
        if (color == empty) {
            calls.add("liberties", at.row, at.col);
        } else {
            calls.add("play", at.row, at.col, int{color});
        }
    }
    return calls;
}

// Up to a real Go board in size, however long the game.
v1::Calls dense(Random& random, int size) {
    return to_calls(dense_game(random, crowded_size(random, std::min(size, 19), size), size));
}

v1::Calls fights(Random& random, int size, int turn) {
    const int side = std::min(size, longest_side);
    const Size board = turn == 0 ? shapes::square(side) : shapes::any_size(random, side);
    return to_calls(local_fights(random, board, std::min(size, 3000)));
}

v1::Calls shaped_siege(Random& random, int size) {
    Pattern figure = figures::any_figure(random, crowded_size(random, std::min(size, longest_side), size));
    const Cell start = figures::figure_cell(figure, random);
    const Order order = random.pick({Order::Along, Order::Shuffled, Order::Doubling});
    Game game = siege(random, figure, start, order, size);
    return to_calls(turned(std::move(game), {}, random.one_in(2)));
}

void emit_with_every_question(Game game, const v1::Emit<v1::Calls>& emit) {
    for (int index = 0; index < game.size.rows * game.size.cols; ++index) {
        game.ask({index / game.size.cols, index % game.size.cols});
    }
    emit(to_calls(game));
}

constexpr int no_limit = 1000;

void every_last_move(const v1::Emit<v1::Calls>& emit) {
    for (const Size size : {Size{1, 1}, {1, 4}, {4, 1}, {2, 2}, {2, 3}, {3, 2}, {3, 3}}) {
        figures::each_filling(size, 3, [&](const Pattern& position) {
            Game opening{size, no_limit};
            std::vector<Cell> gaps;
            for (int index = 0; index < size.rows * size.cols; ++index) {
                const Cell cell = position.cell(index);
                if (position.at(cell) != empty) {
                    opening.play(cell, position.at(cell));
                } else if (size != Size{3, 3} || cell == Cell{1, 1}) {
                    gaps.push_back(cell);
                }
            }
            for (const Cell gap : gaps) {
                for (const Label color : {own, enemy}) {
                    Game game = opening;
                    game.play(gap, color);
                    emit_with_every_question(std::move(game), emit);
                }
            }
        });
    }
}

auto played(Game (*make)(Random& random, int side, int calls)) {
    return [make](Random& random, int size, int turn) {
        Game game = make(random, std::min(size, longest_side), size);
        return to_calls(turned(std::move(game), Symmetry::nth(turn), random.one_in(2)));
    };
}

void every_short_game(const v1::Emit<v1::Calls>& emit) {
    for (const auto& [size, length] : {std::pair{Size{1, 3}, 5}, {Size{2, 2}, 4}}) {
        const Pattern board(size.rows, size.cols);
        figures::each_filling({1, length}, 2 * board.rows * board.cols, [&](const Pattern& choices) {
            Game game{board.size(), no_limit};
            for (const Label choice : choices.cells)
                game.play(board.cell(choice / 2), choice % 2 == 0 ? own : enemy);
            emit_with_every_question(std::move(game), emit);
        });
    }
}

}  // namespace
}  // namespace gridjudge::go

void generators(gridjudge::v1::Generators& add) {
    using namespace gridjudge;
    using namespace gridjudge::go;
    add.random("dense", dense);
    add.random("local-fights", fights, 2);
    add.random("shapes", shaped_siege, 0);
    add.worst_case("snake", played(long_siege<shapes::snake, Order::Along>));
    add.worst_case("doubling-snake", played(long_siege<shapes::snake, Order::Doubling>));
    add.worst_case("slab", played(long_siege<shapes::solid, Order::Shuffled>));
    add.worst_case("open-comb", played(open_comb));
    add.worst_case("lattice", played(lattice));
    add.worst_case("scattered", played(scattered_game));
    add.enumeration<v1::Calls>(
        "last-moves", "every move into a gap on 2x3 and 3x2, and into the middle of 3x3", every_last_move);
    add.enumeration<v1::Calls>("short-games", "every game of 5 moves on 1x3 and of 4 on 2x2",
                               every_short_game);
}
