// Islands of many shapes, among which one cell of water may join up to four.
#include "figures/figures.h"
#include "figures/maps.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge;
using namespace gridjudge::figures;

v1::Grid<int> islands(Random& random, int size) {
    return zeros_and_ones(any_map(random, shapes::square(size)));
}

// Four large islands, of which each reaches one side of the same cell.
v1::Grid<int> pinwheel(Random& random, int size) {
    const Cell hub = shapes::any_cell(random, shapes::square(size));
    return zeros_and_ones(shapes::paint(
        size, size, [&](int r, int c) { return std::abs(r - hub.row) != std::abs(c - hub.col); }));
}

v1::Grid<int> hard(Random& /*random*/, int size, int turn) {
    return zeros_and_ones(hard_map(size, turn));
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("islands", islands, 4);
    add.random("pinwheel", pinwheel);
    add.worst_case("hard", hard, 5);
}
