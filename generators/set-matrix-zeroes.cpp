// A few zeros, so that much of the matrix has to survive.
#include <limits>

#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
namespace shapes = gridjudge::shapes;
using Matrix = gridjudge::v1::Grid<int>;

// Often a value that solutions use as a mark.
int nonzero(Random& random) {
    constexpr int least = std::numeric_limits<int>::min();
    constexpr int greatest = std::numeric_limits<int>::max();
    if (random.one_in(3)) return random.pick({-1, least, least + 1, greatest, -9999, -1'000'000, 1 << 16});
    return random.one_in(4) ? random.between(least, -1) : random.between(1, 9);
}

// The zeros favour the corners and edges.
Matrix few_zeros(Random& random, int size) {
    const shapes::Size sides = shapes::any_size(random, size);
    Matrix matrix(sides.rows, std::vector<int>(sides.cols));
    for (auto& row : matrix) {
        for (int& value : row) value = nonzero(random);
    }
    for (int zeros = random.between(1, size / 3 + 1); zeros > 0; --zeros) {
        const int place = std::min(random.below(2 * size + shapes::place_count), shapes::place_count - 1);
        const shapes::Box box = shapes::place(random, sides, {1, 1}, place);
        matrix[box.top][box.left] = 0;
    }
    return matrix;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("few_zeros", few_zeros, 8);
}
