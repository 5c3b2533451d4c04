#include "figures/figures.h"
#include "gridjudge/v1.h"

namespace gridjudge::figures {
namespace {

constexpr int most_cells = 10000;
constexpr int longest_square = 100;

// The limit is on the cells, so above 100 a matrix is either as long as `size` or about square.
Size matrix_size(Random& random, int size) {
    if (size <= longest_square) return shapes::any_size(random, size);
    const int length = random.one_in(3) ? size : random.between(longest_square, std::min(size, 400));
    const int width = std::min(most_cells / length, length);
    return random.one_in(2) ? Size{length, width} : Size{width, length};
}

// The figure is the zeros.
v1::Grid<int> to_matrix(const Pattern& zeros) {
    return shapes::to_grid(zeros, {1, 0});
}

v1::Grid<int> shaped(Random& random, int size) {
    Pattern zeros = any_figure(random, matrix_size(random, size));
    figure_cell(zeros, random);
    return to_matrix(zeros);
}

// Distances are long, and neighbouring cells draw them from different zeros.
v1::Grid<int> few_zeros(Random& random, int size) {
    const Size matrix = matrix_size(random, size);
    std::vector<Cell> zeros(random.between(1, 5));
    for (Cell& zero : zeros) zero = cell_at_place(random, matrix, random.below(shapes::place_count));
    return to_matrix(only(matrix, zeros));
}

v1::Grid<int> one_zero_in_a_square(Random& random, int size, int turn) {
    const Size matrix = shapes::square(std::min(size, longest_square));
    return to_matrix(only(matrix, {cell_at_place(random, matrix, turn)}));
}

v1::Grid<int> one_zero_in_a_line(Random& /*random*/, int size, int turn) {
    const shapes::Symmetry symmetry{turn % 4 >= 2, turn % 4 >= 2, turn % 2 == 1};
    return to_matrix(symmetry(only({1, size}, {Cell{}})));
}

// As many zeros as ones, for solutions that compare every cell with every zero.
v1::Grid<int> half_zeros(Random& /*random*/, int size, int turn) {
    const int side = std::min(size, longest_square);
    const Pattern zeros = shapes::paint(side, side, [&](int r, int) { return r >= side / 2; });
    return to_matrix(shapes::Symmetry::nth(turn)(zeros));
}

}  // namespace
}  // namespace gridjudge::figures

void generators(gridjudge::v1::Generators& add) {
    using namespace gridjudge::figures;
    add.random("shapes", shaped, 12);
    add.random("few-zeros", few_zeros, 12);
    add.worst_case("one-zero", one_zero_in_a_square, 9);
    add.worst_case("line", one_zero_in_a_line, 4);
    add.worst_case("half-zeros", half_zeros, 3);
}
