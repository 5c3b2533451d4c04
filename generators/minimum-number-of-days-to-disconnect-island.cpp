#include "figures/figures.h"
#include "gridjudge/v1.h"

namespace gridjudge::figures {
namespace {

v1::Grid<int> to_map(const Pattern& land) {
    return shapes::to_grid(land, {0, 1});
}

// Most grids have several islands and the answer 0, so all but one island are usually sunk.
v1::Grid<int> one_island(Pattern land, Random& random) {
    const Cell cell = figure_cell(land, random);
    return to_map(random.one_in(6) ? land : only(land.size(), shapes::region(land, cell)));
}

// Lines two cells thick have no weak point until a cell or two is taken out.
v1::Grid<int> shaped(Random& random, int size) {
    const Size map = shapes::any_size(random, size);
    Pattern land = thick_figure(random, map, random.between(1, 2));
    for (int bites = random.below(3); bites > 0; --bites) land.at(shapes::any_cell(random, map)) = 0;
    return one_island(std::move(land), random);
}

v1::Grid<int> pitted(Random& random, int size) {
    const Size map = shapes::any_size(random, size);
    return one_island(shapes::scatter(random, map.rows, map.cols, random.between(75, 97)), random);
}

// Two blocks or rings that share one corner cell, which is a cut vertex but on no bridge; or that share more.
v1::Grid<int> hinged(Random& random, int size) {
    const Size map = shapes::any_size(random, size);
    const Cell hinge = shapes::any_cell(random, inside(map, 1)) + Cell{1, 1};
    const int overlap = random.pick({0, 0, 1});
    Pattern land(map.rows, map.cols);
    for (const shapes::Box box : {shapes::Box{0, 0, hinge.row + 1, hinge.col + 1 + overlap},
                                  {hinge.row, hinge.col, map.rows - hinge.row, map.cols - hinge.col}}) {
        if (random.one_in(2)) {
            land.fill(box, 1);
        } else {
            land.outline(box, 1);
        }
    }
    return to_map(shapes::Symmetry::any(random)(land));
}

// Every cell has to be tried on turn 0. Later turns hang each corner by one neighbour, and then cut one off.
v1::Grid<int> continent(Random& /*random*/, int size, int turn) {
    Pattern land = shapes::solid(size, size);
    const int variation = turn % 6;
    if (variation > 0) land.fill({size - 1, size - 2, 1, 1}, 0);
    if (variation == 5) land.fill({size - 2, size - 1, 1, 1}, 0);
    return to_map(shapes::Symmetry::nth(variation == 0 ? 0 : 2 * (variation - 1))(land));
}

}  // namespace
}  // namespace gridjudge::figures

void generators(gridjudge::v1::Generators& add) {
    using namespace gridjudge::figures;
    add.random("shapes", shaped, 16);
    add.random("pitted", pitted, 6);
    add.random("hinged", hinged, 8);
    add.worst_case("continent", continent, 6);
}
