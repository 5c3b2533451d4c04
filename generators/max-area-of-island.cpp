// Islands of many shapes and sizes.
#include "figures/figures.h"
#include "figures/maps.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge;
using namespace gridjudge::figures;

v1::Grid<int> islands(Random& random, int size) {
    return zeros_and_ones(any_map(random, shapes::any_size(random, size)));
}

v1::Grid<int> hard(Random& /*random*/, int size, int turn) {
    return zeros_and_ones(hard_map(size, turn));
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("islands", islands, 20);
    add.worst_case("hard", hard, 2 * hard_map_count);
}
