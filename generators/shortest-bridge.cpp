// Blind draws seldom have exactly two islands.
#include "figures/figures.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge;
using namespace gridjudge::figures;

Size board(int size) {
    return shapes::square(std::max(2, size));
}

// Two islands grow from single cells, at random places along their shores, and never touch.
v1::Grid<int> grown(Random& random, int size) {
    const Size sides = board(size);
    std::array<std::vector<Cell>, 2> islands;
    Pattern map(sides.rows, sides.cols);
    const auto claim = [&](Cell cell, int island) {
        const auto other = static_cast<Label>(2 - island);
        if (!map.holds(cell, 0) || map.neighbours(cell, other) > 0) return;
        map.at(cell) = static_cast<Label>(island + 1);
        islands[island].push_back(cell);
    };
    for (int island = 0; island < 2; ++island) {
        while (islands[island].empty()) claim(shapes::any_cell(random, sides), island);
    }
    const int window = random.pick({4, size * size});
    for (int tries = random.below(random.pick({size, size * size, 8 * size * size})); tries > 0; --tries) {
        const int island = random.below(2);
        const int count = static_cast<int>(islands[island].size());
        const Cell from = islands[island][count - 1 - random.below(std::min(count, window))];
        claim(from + random.pick(shapes::steps), island);
    }
    return shapes::to_grid(map, {0, 1, 1});
}

// One region of a shape, and a cell or a whole region of what does not touch it.
v1::Grid<int> beside_shape(Random& random, int size) {
    const Size sides = board(size);
    Pattern figure = any_figure(random, sides);
    const Cell start = figure_cell(figure, random);
    Pattern map = only(sides, shapes::region(figure, start));
    Pattern free = shapes::paint(sides.rows, sides.cols, [&](int r, int c) {
        return map.at(r, c) == 0 && map.neighbours({r, c}, 1) == 0;
    });
    std::vector<Cell> places;
    free.each([&](Cell cell, Label label) {
        if (label == 1) places.push_back(cell);
    });
    if (places.empty()) return grown(random, size);
    std::vector<Cell> second = shapes::region(free, random.pick(places));
    if (random.one_in(2)) second.resize(1);
    for (const Cell cell : second) map.at(cell) = 1;
    return shapes::to_grid(map, {0, 1});
}

v1::Grid<int> far_corners(Random& /*random*/, int size, int turn) {
    const Size sides = board(size);
    const Pattern map = only(sides, {{0, 0}, {sides.rows - 1, sides.cols - 1}});
    return shapes::to_grid(shapes::Symmetry::nth(2 * turn)(map), {0, 1});
}

// The most land, parted by one diagonal.
v1::Grid<int> halves(Random& /*random*/, int size) {
    const Size sides = board(size);
    return shapes::to_grid(shapes::paint(sides.rows, sides.cols, [](int r, int c) { return r != c; }),
                           {0, 1});
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("grown", grown, 12);
    add.random("beside_shape", beside_shape, 6);
    add.worst_case("far_corners", far_corners, 2);
    add.worst_case("halves", halves);
}
