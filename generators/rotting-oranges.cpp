// Heaps with few rotten oranges, so that the rot takes long and mostly reaches all.
#include "figures/figures.h"
#include "figures/maps.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge;
using namespace gridjudge::figures;

// One heap, or sometimes several, with rot in one to three places.
v1::Grid<int> heaps(Random& random, int size) {
    const Size sides = shapes::any_size(random, size);
    Pattern map = any_map(random, sides);
    const Cell start = figure_cell(map, random);
    const std::vector<Cell> heap = shapes::region(map, start);
    if (!random.one_in(4)) map = only(sides, heap);
    for (int rotten = random.between(1, 3); rotten > 0; --rotten) map.at(random.pick(heap)) = 2;
    return shapes::to_grid(map, {0, 1, 2});
}

v1::Grid<int> from_far_end(Random& /*random*/, int size, int turn) {
    Pattern map = hard_map(size, turn);
    map.at(shapes::farthest(map, shapes::first_cell(map, 1))) = 2;
    return shapes::to_grid(map, {0, 1, 2});
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("heaps", heaps, 30);
    add.worst_case("from_far_end", from_far_end, 4 * hard_map_count);
}
