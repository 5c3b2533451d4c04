// In a blind draw a corner mostly decides. Here both are low, and the way between them winds.
#include "figures/heights.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge;
using namespace gridjudge::figures;

// Exchanges heights so that `cell` has this one.
void give(Heights& heights, Cell cell, int height) {
    const int old = heights[cell.row][cell.col];
    for (auto& row : heights) std::ranges::replace(row, height, old);
    heights[cell.row][cell.col] = height;
}

Heights with_low_corners(Random& random, Heights heights) {
    const int side = static_cast<int>(heights.size());
    give(heights, {0, 0}, random.below(side));
    give(heights, {side - 1, side - 1}, random.below(side));
    return heights;
}

// With only one cell in the figure, all other heights are scattered.
Heights rough(Random& random, int size) {
    return with_low_corners(random, rising_from(random, only(shapes::square(size), {{0, 0}}), {0, 0}));
}

Heights valley(Random& random, int size) {
    return with_low_corners(random, any_valley(random, shapes::square(size)));
}

// The low ground is a maze, so the best way turns in every direction.
Heights maze(Random& random, int size) {
    Pattern pattern = two_valued(shapes::maze(random, size, size));
    pattern.fill({size - 2, size - 2, 2, 2}, 1);
    return rising_from(random, pattern, {0, 0});
}

// Every cell must be covered, since the end is the highest.
Heights uphill(Random& /*random*/, int size) {
    return slope(size);
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("rough", rough, 6);
    add.random("valley", valley, 10);
    add.random("maze", maze, 4);
    add.worst_case("uphill", uphill);
}
