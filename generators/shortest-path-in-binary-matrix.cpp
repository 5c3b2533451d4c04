#include "figures/figures.h"
#include "gridjudge/v1.h"

namespace gridjudge::figures {
namespace {

constexpr std::array<Cell, 8> king_steps{
    {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};

// The figure is the clear cells.
v1::Grid<int> to_matrix(const Pattern& clear) {
    return shapes::to_grid(two_valued(clear), {1, 0});
}

int clear_neighbours(const Pattern& clear, Cell cell) {
    return std::ranges::count_if(king_steps, [&](Cell step) { return clear.holds(cell + step, 1); });
}

// Clears the goal, and the diagonal back from it until it meets a clear cell.
void connect_goal(Pattern& clear) {
    for (Cell cell{clear.rows - 1, clear.cols - 1}; cell.row >= 0 && clear.at(cell) != 1;
         cell = cell + Cell{-1, -1}) {
        clear.at(cell) = 1;
    }
}

// A corner is blocked now and then; otherwise both are clear, or most answers would be -1 at a glance.
v1::Grid<int> with_corners(Pattern clear, Random& random) {
    clear.cells.front() = random.one_in(16) ? 0 : 1;
    clear.cells.back() = random.one_in(16) ? 0 : 1;
    return to_matrix(clear);
}

// Corridors that never touch, even at a corner, so the one route takes every kind of step. A few holes in the
// walls then give it rivals of nearly the same length.
v1::Grid<int> corridors(Random& random, int size) {
    Pattern clear(size, size);
    std::vector<Cell> path{{0, 0}};
    clear.at(0, 0) = 1;
    while (!path.empty()) {
        std::array<Cell, 8> options;
        int count = 0;
        for (const Cell step : king_steps) {
            const Cell next = path.back() + step;
            if (clear.holds(next, 0) && clear_neighbours(clear, next) == 1) options[count++] = next;
        }
        if (count == 0) {
            path.pop_back();
        } else {
            path.push_back(options[random.below(count)]);
            clear.at(path.back()) = 1;
        }
    }
    connect_goal(clear);
    for (int changes = random.pick({0, 0, 1, 3}); changes > 0; --changes) {
        clear.at(shapes::any_cell(random, clear.size())) ^= 1;
    }
    return to_matrix(clear);
}

// With eight directions, a route starts to exist at about 41 clear cells in 100.
v1::Grid<int> rubble(Random& random, int size) {
    return with_corners(shapes::scatter(random, size, size, random.between(45, 80)), random);
}

v1::Grid<int> shaped(Random& random, int size) {
    return with_corners(any_figure(random, shapes::square(size)), random);
}

// All clear but for a wall round the goal, so that every cell is searched; odd turns leave a gap in it.
v1::Grid<int> walled_goal(Random& /*random*/, int size, int turn) {
    Pattern clear = shapes::solid(size, size);
    clear.outline({size - 2, size - 2, 3, 3}, 0);
    if (turn % 2 == 1) clear.at(size - 1, std::max(size - 2, 0)) = 1;
    return to_matrix(clear);
}

// About the longest route there is: half of all the cells.
v1::Grid<int> switchbacks(Random& /*random*/, int size, int turn) {
    Pattern clear = shapes::snake(size, size);
    connect_goal(clear);
    return to_matrix(shapes::Symmetry::nth(turn % 2)(clear));
}

}  // namespace
}  // namespace gridjudge::figures

void generators(gridjudge::v1::Generators& add) {
    using namespace gridjudge;
    using namespace gridjudge::figures;
    add.random("corridors", corridors, 8);
    add.random("rubble", rubble, 8);
    add.random("shapes", shaped, 8);
    add.worst_case("walled-goal", walled_goal, 2);
    add.worst_case("switchbacks", switchbacks, 2);
    add.worst_case("open", [](Random&, int size) { return to_matrix(shapes::solid(size, size)); });
}
