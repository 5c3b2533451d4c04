// Chains whose fate hangs on one liberty, for the problems that ask whether a chain has any.
#pragma once

#include "go/boards.h"
#include "gridjudge/v1.h"

namespace gridjudge::go {

// A chain of the figure with no liberty. Beyond its wall lie gaps and breathing friends, which mislead a
// search that leaks diagonally, round the edge or through a stone.
inline Scene sealed(Random& random, Pattern figure, Cell stone) {
    const Pattern chain = figures::only(figure.size(), shapes::region(figure, stone));
    Scene scene{packed(std::move(figure)), stone};
    clear_away_from(scene.board, chain, random, random.pick({0, 30, 100, 100}));
    return scene;
}

// The stone farthest along the chain makes way for the only liberty. A lone stone is left as it is.
inline void open_far_end(Scene& scene) {
    const Cell end = shapes::farthest(scene.board, scene.stone);
    if (end != scene.stone) scene.board.at(end) = empty;
}

// One liberty, beside any stone of the chain or in place of one.
inline void open_anywhere(Scene& scene, Random& random) {
    const Cell from = random.pick(shapes::region(scene.board, scene.stone));
    for (int first = random.below(4), tried = 0; tried < 4; ++tried) {
        const Cell gap = from + shapes::steps[(first + tried) % 4];
        if (!scene.board.contains(gap) || gap == scene.stone) continue;
        scene.board.at(gap) = empty;
        return;
    }
}

inline Scene shaped_chain(Random& random, Size size, bool open) {
    Pattern figure = figures::any_figure(random, size);
    Cell stone = figures::figure_cell(figure, random);
    if (random.one_in(2)) stone = shapes::farthest(figure, stone);
    Scene scene = sealed(random, std::move(figure), stone);
    if (open && random.one_in(2)) {
        open_far_end(scene);
    } else if (open) {
        open_anywhere(scene, random);
    }
    return scene;
}

// A small chain at a corner or an edge of a board that is otherwise of no account.
inline Scene small_chain(Random& random, int size, int turn) {
    const Size board = shapes::square(size);
    const int height = random.between(1, 3);
    const shapes::Box box = shapes::place(random, board, {height, random.between(1, 3)}, turn / 2);
    Pattern figure(size, size);
    figure.fill(box, 1);
    Scene scene = sealed(random, std::move(figure), {box.bottom(), box.right()});
    if (turn % 2 == 1) open_anywhere(scene, random);
    return scene;
}

// Every search has to cover the whole chain, from one end. The only liberty is at the other, except on every
// third turn, which has none.
inline Scene long_chain(const Pattern& figure, int turn) {
    Scene scene{packed(figure), shapes::first_cell(figure, 1)};
    if (turn % 3 != 2) open_far_end(scene);
    // Stepping by three reaches a transposition and both mirrors within the first few turns.
    return turned(scene, Symmetry::nth(3 * turn));
}

// One colour throughout, with a gap at each corner and edge in turn, and the stone as far from it as can be.
inline Scene solid_chain(Random& random, int size, int turn) {
    Scene scene{shapes::solid(size, size), {}};
    const Cell gap = figures::cell_at_place(random, scene.board.size(), turn);
    scene.stone = shapes::farthest(scene.board, gap);
    if (turn % 5 != 4 && gap != scene.stone) scene.board.at(gap) = empty;
    return scene;
}

inline void add_chain_generators(v1::Generators& add) {
    add.random("shapes", colored([](Random& random, int size, int turn) {
                   return shaped_chain(random, board_size(random, size), turn % 2 == 0);
               }),
               6);
    add.random("strips", colored([](Random& random, int size, int turn) {
                   return shaped_chain(random, shapes::strip(random, size), turn % 2 == 0);
               }),
               16);
    add.random("crowded", colored([](Random& random, int size, int) {
                   const Size board = board_size(random, size);
                   return scattered(random, board, random.pick({2, 5, 15}), 55);
               }));
    add.random("small-chain", colored(small_chain), 4);
    add.worst_case(
        "snake",
        colored([](Random&, int size, int turn) { return long_chain(shapes::snake(size, size), turn); }), 4);
    add.worst_case("spiral", colored([](Random&, int size, int turn) {
                       return long_chain(shapes::spiral(size, size), turn);
                   }));
    add.worst_case(
        "comb",
        colored([](Random&, int size, int turn) { return long_chain(shapes::comb(size, size), turn); }), 3);
    add.worst_case("maze", colored([](Random& random, int size, int turn) {
                       return long_chain(shapes::maze(random, size, size), turn);
                   }));
    add.worst_case("solid", colored(solid_chain), 5);
}

}  // namespace gridjudge::go
