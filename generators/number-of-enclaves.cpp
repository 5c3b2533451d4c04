// Most land of a blind draw touches the border, so these put sea round it, with one gap or none.
#include "figures/figures.h"
#include "figures/maps.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge;
using namespace gridjudge::figures;

// `land` with sea on its border, but for one cell if `gap`.
v1::Grid<int> moated(Random& random, const Pattern& land, Size sides, bool gap) {
    Pattern map = centred(land, sides);
    if (gap) map.at(cell_at_place(random, sides, random.between(4, 7))) = 1;
    return zeros_and_ones(map);
}

v1::Grid<int> offshore(Random& random, int size, int turn) {
    const Size sides = shapes::any_size(random, size);
    return moated(random, any_map(random, inside(sides, 1)), sides, turn % 2 == 1);
}

v1::Grid<int> islands(Random& random, int size) {
    return zeros_and_ones(any_map(random, shapes::any_size(random, size)));
}

v1::Grid<int> hard(Random& random, int size, int turn) {
    const Size sides = shapes::square(size);
    return moated(random, hard_map(inside(sides, 1).rows, turn / 2), sides, turn % 2 == 0);
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("offshore", offshore, 4);
    add.random("islands", islands, 4);
    add.worst_case("hard", hard, 8);
}
