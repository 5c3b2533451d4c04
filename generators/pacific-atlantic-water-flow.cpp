// Islands on which water runs a long way, or over level ground.
#include "figures/heights.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge;
using namespace gridjudge::figures;

constexpr int highest = 100'000;

// A river that rises from a cell on the coast, sometimes in level stretches.
Heights river(Random& random, int size) {
    const Size sides = shapes::any_size(random, size);
    const Pattern pattern = any_figure(random, sides);
    const Cell mouth = cell_at_place(random, sides, random.below(shapes::place_count - 1));
    Heights heights = rising_from(random, pattern, mouth);
    const int step = random.pick({1, 3, size});
    for (auto& row : heights) {
        for (int& height : row) height /= step;
    }
    return heights;
}

Heights terraces(Random& random, int size) {
    const Size sides = shapes::any_size(random, size);
    const shapes::Shape shape = random.pick(shapes::catalogue());
    std::vector<int> levels{0, 1, 1 << 16, highest - 1, highest};
    random.shuffle(levels);
    return shapes::to_grid(shapes::draw(shape, random, sides.rows, sides.cols), levels);
}

// Rough ground that rises towards the middle, so the two basins meet along a ragged line.
Heights hill(Random& random, int size) {
    const Size sides = shapes::any_size(random, size);
    const int roughness = random.between(1, 6);
    return heights_by(sides, [&](int r, int c) {
        return std::min({r, c, sides.rows - 1 - r, sides.cols - 1 - c}) + random.between(0, roughness);
    });
}

Heights level(Random& /*random*/, int size) {
    return heights_by(shapes::square(size), [](int, int) { return highest; });
}

Heights winding(Random& /*random*/, int size, int turn) {
    return shapes::Symmetry::nth(3 * turn)(serpentine(size));
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("river", river, 4);
    add.random("terraces", terraces, 3);
    add.random("hill", hill, 3);
    add.worst_case("level", level);
    add.worst_case("serpentine", winding, 3);
}
