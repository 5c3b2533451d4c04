#include "go/chains.h"

namespace gridjudge::go {
namespace {

// Asks about any point, stone or not, or on even turns about one just off each corner and edge in turn. Most
// chains breathe, so a query that is wrongly let onto the board tends to come out true.
Scene any_point(Random& random, int size, int turn) {
    const Size board = board_size(random, size);
    Scene scene = scattered(random, board, 30, 50);
    const Size with_margin{board.rows + 2, board.cols + 2};
    scene.stone = turn % 2 == 0 ? figures::cell_at_place(random, with_margin, turn / 2) + Cell{-1, -1}
                                : shapes::any_cell(random, board);
    return scene;
}

}  // namespace
}  // namespace gridjudge::go

void generators(gridjudge::v1::Generators& add) {
    using namespace gridjudge::go;
    add_chain_generators(add);
    add.random("any-point", colored(any_point), 3);
}
