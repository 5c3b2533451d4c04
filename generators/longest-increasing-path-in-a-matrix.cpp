// Blind draws rise for only a few cells; these rise along long and winding ways.
#include <limits>

#include "figures/heights.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge;
using namespace gridjudge::figures;

// Sometimes with ties, upside down, or at the top of the range.
Heights valley(Random& random, int size) {
    Heights heights = any_valley(random, shapes::any_size(random, size));
    const int step = random.pick({1, 1, 2});
    const bool inverted = random.one_in(2);
    for (auto& row : heights) {
        for (int& height : row)
            height = inverted ? std::numeric_limits<int>::max() - height / step : height / step;
    }
    return heights;
}

template <Heights (*make)(int)>
Heights turned(Random& /*random*/, int size, int turn) {
    return shapes::Symmetry::nth(3 * turn)(make(size));
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("valley", valley, 6);
    add.worst_case("serpentine", turned<serpentine>, 4);
    add.worst_case("slope", turned<slope>, 3);
}
