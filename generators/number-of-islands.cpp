#include "figures/figures.h"
#include "gridjudge/v1.h"

namespace gridjudge::figures {
namespace {

v1::Grid<char> to_map(const Pattern& land) {
    return shapes::to_grid(two_valued(land), {'0', '1'});
}

v1::Grid<char> shaped(Random& random, int size) {
    return to_map(any_figure(random, shapes::any_size(random, size)));
}

// Around these densities islands of every size occur, with lakes and long arms.
v1::Grid<char> archipelago(Random& random, int size) {
    const Size map = shapes::any_size(random, size);
    return to_map(shapes::scatter(random, map.rows, map.cols, random.between(40, 70)));
}

// A lone cell of land at each corner and edge in turn.
v1::Grid<char> speck(Random& random, int size, int turn) {
    const Size map = shapes::square(size);
    return to_map(only(map, {cell_at_place(random, map, turn)}));
}

template <Pattern (*make)(int, int)>
v1::Grid<char> full_size(Random& /*random*/, int size, int turn) {
    return to_map(shapes::Symmetry::nth(3 * turn)(make(size, size)));
}

}  // namespace
}  // namespace gridjudge::figures

void generators(gridjudge::v1::Generators& add) {
    using namespace gridjudge;
    using namespace gridjudge::figures;
    add.random("shapes", shaped, 16);
    add.random("archipelago", archipelago, 6);
    add.random("speck", speck, 4);
    add.worst_case("solid", full_size<shapes::solid>);
    add.worst_case("checkerboard", full_size<shapes::checkerboard>, 2);
    add.worst_case("snake", full_size<shapes::snake>, 4);
    add.worst_case("spiral", full_size<shapes::spiral>, 2);
    add.worst_case("comb", full_size<shapes::comb>, 4);
    add.worst_case("nested-u", full_size<shapes::nested_u>, 2);
}
