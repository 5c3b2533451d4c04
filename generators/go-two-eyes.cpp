#include "go/boards.h"
#include "gridjudge/v1.h"

namespace gridjudge::go {
namespace {

// A stone needs a liberty, so the smallest board has two points.
Size legal_size(Random& random, int size) {
    return board_size(random, std::max(size, 2));
}

Scene legal(Scene scene, Random& random) {
    scene.board.at(scene.stone) = own;
    make_legal(scene, random);
    return scene;
}

// Changes up to two points, to land just on either side of life.
Scene disturbed(Scene scene, Random& random) {
    for (int changes = random.pick({0, 0, 1, 2}); changes > 0; --changes) {
        const Cell cell = shapes::any_cell(random, scene.board.size());
        scene.board.at(cell) = random.pick({empty, own, enemy});
    }
    scene = legal(std::move(scene), random);
    return turned(scene, Symmetry::any(random));
}

// Mostly own stones: many small regions, shared between chains and often holding enemy stones.
Scene patchwork(Random& random, int size, int /*turn*/) {
    const Size board = legal_size(random, size);
    const int empty_percent = random.pick({10, 20, 30, 40});
    return legal(scattered(random, board, empty_percent, random.pick({70, 85, 100})), random);
}

Scene shaped(Random& random, int size, int /*turn*/) {
    Pattern board = figures::any_figure(random, legal_size(random, size));
    const Cell stone = figures::figure_cell(board, random);
    const int enemy_percent = random.pick({0, 30, 80, 100});
    for (Label& label : board.cells) {
        if (label == empty && random.percent(enemy_percent)) label = enemy;
    }
    return disturbed({std::move(board), stone}, random);
}

// A board of one colour with up to three holes of up to 3x3, which enemy stones may or may not make small.
Scene pockets(Random& random, int size, int turn) {
    const Size board = legal_size(random, size);
    Scene scene{shapes::solid(board.rows, board.cols), shapes::any_cell(random, board)};
    for (int count = random.pick({1, 2, 2, 2, 3}); count > 0; --count) {
        const Size hole{random.pick({1, 1, 2, 3}), random.pick({1, 1, 2, 3})};
        const shapes::Box box = shapes::place(random, board, hole, turn + count * random.between(1, 4));
        const Pattern filling =
            shapes::paint(box.rows, box.cols, [&](int, int) { return random.one_in(3) ? enemy : empty; });
        scene.board.paste(filling, {box.top, box.left});
    }
    return legal(std::move(scene), random);
}

// Full rows that share the empty rows between them. All live if the board starts and ends with an empty row.
Scene ladder(Random& random, int size, int /*turn*/) {
    const Size board = legal_size(random, size);
    const int rows = std::max(board.rows, board.cols);
    const int phase = random.one_in(4) ? 0 : 1;
    Pattern rungs =
        shapes::paint(rows, std::min(board.rows, board.cols), [&](int r, int) { return r % 2 == phase; });
    if (rows % 2 == 0 && phase == 1 && random.percent(70)) {
        rungs.fill({rows - 2, 0, 1, rungs.cols}, own);
        rungs.fill({rows - 1, 0, 1, rungs.cols}, empty);
    }
    const Cell stone = figures::figure_cell(rungs, random);
    return disturbed({std::move(rungs), stone}, random);
}

// Chains in single file, winding down the board in bands. Each shares one eye with the chain before it and
// one with the chain after. The first has an eye of its own; unless the last has too, they fall one by one.
Scene dominoes(Size size, int spacing, bool anchored) {
    Scene scene{{size.rows, size.cols}, {1, 0}};
    Pattern& board = scene.board;
    const int bands = (size.rows - 1) / 4;
    for (int band = 0; band < bands; ++band) {
        const int middle = 4 * band + 2;
        const int far_side = band % 2 == 0 ? size.cols - 1 : 0;
        board.fill({middle - 1, 0, 3, size.cols}, own);
        for (int col = 3; col < size.cols - 3; col += spacing) {
            board.at(middle, col) = board.at(middle - 1, col + 1) = board.at(middle + 1, col - 1) = empty;
        }
        if (band + 1 < bands) {
            board.at(middle + 2, far_side) = own;
        } else if (anchored) {
            board.at(middle, far_side) = empty;
        }
    }
    board.at(2, 0) = empty;
    return scene;
}

Scene any_dominoes(Random& random, int size, int turn) {
    if (size < 7) return ladder(random, size, turn);
    const int rows = random.between(5, std::min(size, 40));
    return disturbed(dominoes({rows, size}, random.between(3, 5), turn % 3 != 1), random);
}

// About 1,500 chains on the largest board: enough to stop a solution that goes over the whole board once for
// each, but not one that repeats its rounds over lists of chains and regions, as textbooks do.
Scene long_dominoes(Random& random, int size, int turn) {
    if (size < 7) return ladder(random, size, turn);
    return turned(dominoes({size, size}, std::max(size / 12, 3), turn % 2 == 1), Symmetry::nth(turn / 2 * 7));
}

// One long chain amid enemy stones that breathe from afar, with an eye above its first stone and, on even
// turns, another below its last.
template <Pattern (*make)(int, int)>
Scene distant_eyes(Random& random, int size, int turn) {
    if (size < 11) return pockets(random, size, turn);
    const Pattern figure = figures::centred(make(size - 8, size - 8), {size, size});
    Scene scene{packed(figure), shapes::first_cell(figure, 1)};
    scene.board.outline({0, 0, size, size}, empty);
    const auto add_eye = [&](Cell eye) { scene.board.outline({eye.row - 1, eye.col - 1, 3, 3}, own); };
    add_eye(scene.stone + Cell{-2, 0});
    const std::vector<Cell> chain = shapes::region(figure, scene.stone);
    if (turn % 2 == 0) add_eye(std::ranges::max(chain, {}, &Cell::row) + Cell{2, 0});
    return turned(legal(std::move(scene), random), Symmetry::nth(3 * turn));
}

// The most chains and regions that a board can hold.
Scene lattice(Random& /*random*/, int size, int /*turn*/) {
    const int side = std::max(size, 2);
    return {shapes::checkerboard(side, side), {side - 1, side - 1}};
}

}  // namespace
}  // namespace gridjudge::go

void generators(gridjudge::v1::Generators& add) {
    using namespace gridjudge;
    using namespace gridjudge::go;
    add.random("patchwork", colored(patchwork), 2);
    add.random("shapes", colored(shaped), 3);
    add.random("pockets", colored(pockets), 6);
    add.random("ladder", colored(ladder), 2);
    add.random("dominoes", colored(any_dominoes), 6);
    add.worst_case("falling-dominoes", colored(long_dominoes), 4);
    add.worst_case("snake", colored(distant_eyes<shapes::snake>), 3);
    add.worst_case("spiral", colored(distant_eyes<shapes::spiral>), 2);
    add.worst_case("lattice", colored(lattice));
}
