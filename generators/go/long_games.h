// The games that make a board work hardest: exactly `calls` calls on a square of `side` points a side.
#pragma once

#include <string_view>

#include "go/games.h"

namespace gridjudge::go {

enum class Order {
    Along,     // each stone joins one growing chain
    Shuffled,  // many chains that merge at random
    Doubling,  // chains of equal length merge, which is the worst for merging small into large
};

inline std::vector<Cell> in_order(std::vector<Cell> stones, Order order, Random& random) {
    if (order == Order::Shuffled) random.shuffle(stones);
    if (order != Order::Doubling) return stones;
    std::vector<Cell> ordered;
    for (std::size_t run = 1; run <= stones.size(); run *= 2) {
        for (std::size_t index = run - 1; index < stones.size(); index += 2 * run) {
            ordered.push_back(stones[index]);
        }
    }
    return ordered;
}

inline void build(Game& game, const std::vector<Cell>& stones) {
    for (std::size_t index = 0; index < stones.size(); ++index) {
        game.play(stones[index], own);
        if (index % 2 == 1) game.ask(stones[index / 2]);
    }
}

inline Game padded_with_questions(Game game, Random& random) {
    while (!game.full()) game.ask(shapes::any_cell(random, game.size));
    return game;
}

// Walls in the chain of `figure` that holds `start`, builds it, tries to fill its last liberty, and captures
// it; then builds it again on the same points, one stone shorter, for as long as the calls last.
inline Game siege(Random& random, const Pattern& figure, Cell start, Order order, int calls) {
    Game game{figure.size(), calls};
    std::vector<Cell> chain = shapes::region(figure, start);
    const Pattern inside = figures::only(figure.size(), chain);
    std::vector<Cell> wall;
    for (int index = 0; index < figure.rows * figure.cols; ++index) {
        const Cell cell = figure.cell(index);
        if (inside.at(cell) == 0 && inside.neighbours(cell, 1) > 0) wall.push_back(cell);
    }
    // The corners that join the wall's pieces give each of them a way to the air outside.
    const Pattern pieces = figures::only(figure.size(), wall);
    for (int index = 0; index < figure.rows * figure.cols; ++index) {
        const Cell cell = figure.cell(index);
        if (inside.at(cell) == 0 && pieces.at(cell) == 0 && pieces.neighbours(cell, 1) > 1)
            wall.push_back(cell);
    }
    for (const Cell cell : wall) game.play(cell, enemy);

    while (!game.full() && chain.size() > 1) {
        const Cell last = chain.back();
        chain.pop_back();
        build(game, in_order(chain, order, random));
        for (std::size_t tries = chain.size() / 16 + 1; tries > 0; --tries) game.play(last, own);
        game.play(last, enemy);
        game.ask(last);
        if (!wall.empty()) game.ask(random.pick(wall));
    }
    return padded_with_questions(std::move(game), random);
}

// As much of the shape as half of the calls can cover, two points clear of the edge.
template <Pattern (*make)(int, int), Order order>
Game long_siege(Random& random, int side, int calls) {
    const Size room = figures::inside({side, side}, 2);
    const int rows = std::clamp(calls / (2 * room.cols), 1, room.rows);
    const Pattern figure = figures::centred(make(rows, room.cols), {side, side});
    return siege(random, figure, shapes::first_cell(figure, 1), order, calls);
}

// Teeth three points apart and no enemy: the most liberties that one chain can have.
inline Game open_comb(Random& random, int side, int calls) {
    Game game{{side, side}, calls};
    const Pattern comb = shapes::paint(side, side, [](int r, int c) { return r % 3 == 0 || c == 0; });
    std::vector<Cell> stones;
    for (int index = 0; index < side * side; ++index) {
        if (comb.cells[index] == 1) stones.push_back(comb.cell(index));
    }
    build(game, stones);
    while (!game.full()) {
        game.play(shapes::any_cell(random, game.size), enemy);
        game.ask({0, 0});
    }
    return game;
}

// The most chains that a board can hold, and then stones that each join four of them.
inline Game lattice(Random& random, int side, int calls) {
    Game game{{side, side}, calls};
    for (const int parity : {0, 1}) {
        for (int r = 0; r < side; ++r) {
            for (int c = (r + parity) % 2; c < side; c += 2) game.play({r, c}, own);
            game.ask({r, 0});
        }
    }
    return padded_with_questions(std::move(game), random);
}

// Calls all over the board, so that none finds what it needs in the processor's cache.
inline Game scattered_game(Random& random, int side, int calls) {
    Game game{{side, side}, calls};
    while (!game.full()) {
        const Cell at = shapes::any_cell(random, game.size);
        game.play(at, random.pick({own, own, own, enemy, enemy, empty}));
    }
    return game;
}

struct LongGame {
    std::string_view name;
    Game (*make)(Random& random, int side, int calls);
};

inline constexpr std::array<LongGame, 6> long_games{{
    {"snake", long_siege<shapes::snake, Order::Along>},
    {"doubling-snake", long_siege<shapes::snake, Order::Doubling>},
    {"slab", long_siege<shapes::solid, Order::Shuffled>},
    {"open-comb", open_comb},
    {"lattice", lattice},
    {"scattered", scattered_game},
}};

}  // namespace gridjudge::go
