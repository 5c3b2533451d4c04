// Large and winding regions, painted with a colour that the image often has.
#include "figures/figures.h"
#include "figures/maps.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge;
using namespace gridjudge::figures;
using Input = std::tuple<v1::Grid<int>, int, int, int>;

Input painted(Random& random, Pattern pattern) {
    const Cell start = figure_cell(pattern, random);
    std::vector<int> colours{0, 1, 2, 256, 65'535, random.between(3, 65'534)};
    random.shuffle(colours);
    return {shapes::to_grid(pattern, colours), start.row, start.col, random.pick(colours)};
}

Input shaped(Random& random, int size) {
    const Size sides = shapes::any_size(random, size);
    const shapes::Shape shape = random.pick(shapes::catalogue());
    return painted(random, shapes::draw(shape, random, sides.rows, sides.cols));
}

Input hard(Random& random, int size, int turn) {
    return painted(random, hard_map(size, turn));
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("shapes", shaped, 16);
    add.worst_case("hard", hard, 2 * hard_map_count);
}
