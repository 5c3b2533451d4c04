// Sorted matrices, with a target at or beside one of their values.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
namespace shapes = gridjudge::shapes;
using Input = std::tuple<gridjudge::v1::Grid<int>, int>;

constexpr int largest = 10'000;

// Turns go through the corners, the edges and the inside: first with a hit, and then one off.
Input at_or_beside(Random& random, int size, int turn) {
    const shapes::Size sides = turn % 2 == 0 ? shapes::square(size) : shapes::any_size(random, size);
    const int cells = sides.rows * sides.cols;
    const int widest_step = random.pick({2, 2 * largest / cells});
    int value = random.between(-largest, largest - cells * widest_step);
    gridjudge::v1::Grid<int> matrix(sides.rows, std::vector<int>(sides.cols));
    for (auto& row : matrix) {
        for (int c = 0; c < sides.cols; ++c) {
            value += random.between(c == 0 ? 1 : 0, widest_step);
            row[c] = value;
        }
    }
    const shapes::Box box = shapes::place(random, sides, {1, 1}, turn);
    const int offset = turn / shapes::place_count % 2 == 0 ? 0 : random.pick({-1, 1});
    return {matrix, std::min(largest, matrix[box.top][box.left] + offset)};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("at_or_beside", at_or_beside, 2 * shapes::place_count);
}
