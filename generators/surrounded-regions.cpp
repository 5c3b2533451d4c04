#include "figures/figures.h"
#include "gridjudge/v1.h"

namespace gridjudge::figures {
namespace {

using Board = v1::Grid<char>;

Board to_board(const Pattern& open) {
    return shapes::to_grid(two_valued(open), {'X', 'O'});
}

// A closed border with up to two doors, so that whole regions depend on single cells.
Board walled(Random& random, int size) {
    const Size board = shapes::any_size(random, size);
    Pattern pattern = centred(any_figure(random, inside(board, 1)), board);
    for (int doors = random.below(3); doors > 0; --doors) {
        const int place = random.below(shapes::place_count - 1);
        pattern.at(cell_at_place(random, board, place)) = 1;
    }
    return to_board(pattern);
}

Board unwalled(Random& random, int size) {
    return to_board(any_figure(random, shapes::any_size(random, size)));
}

Board speckled(Random& random, int size) {
    const Size board = shapes::any_size(random, size);
    return to_board(shapes::scatter(random, board.rows, board.cols, random.between(45, 70)));
}

// One region that fills the inside: captured on every third turn from 0, else saved by a door at its start.
template <Pattern (*make)(int, int)>
Board one_region(Random& /*random*/, int size, int turn) {
    const Size inner = inside(shapes::square(size), 1);
    Pattern pattern = centred(make(inner.rows, inner.cols), shapes::square(size));
    if (turn % 3 != 0) pattern.at(shapes::first_cell(pattern, 1).row, 0) = 1;
    return to_board(shapes::Symmetry::nth(turn)(pattern));
}

}  // namespace
}  // namespace gridjudge::figures

void generators(gridjudge::v1::Generators& add) {
    using namespace gridjudge;
    using namespace gridjudge::figures;
    add.random("walled", walled, 14);
    add.random("shapes", unwalled, 8);
    add.random("speckled", speckled, 4);
    add.worst_case("lake", one_region<shapes::solid>, 3);
    add.worst_case("snake", one_region<shapes::snake>, 8);
    add.worst_case("spiral", one_region<shapes::spiral>, 2);
    add.worst_case("checkerboard", one_region<shapes::checkerboard>, 2);
    add.worst_case("open-sea", [](Random&, int size) { return to_board(shapes::solid(size, size)); });
}
