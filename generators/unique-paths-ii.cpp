// Large grids have no path or far too many, so these keep one path open and hold the counts down.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
namespace shapes = gridjudge::shapes;
using Grid = gridjudge::v1::Grid<int>;

constexpr long long most_from_start = 2'000'000'000;
constexpr long long most_to_end = 1'000'000'000'000'000'000;

// 1 on the cells of a random path from the start to the end.
shapes::Pattern any_route(Random& random, shapes::Size sides) {
    std::vector<shapes::Cell> moves(sides.rows - 1, {1, 0});
    moves.insert(moves.end(), sides.cols - 1, {0, 1});
    random.shuffle(moves);
    shapes::Pattern route(sides.rows, sides.cols);
    shapes::Cell cell;
    route.at(cell) = 1;
    for (const shapes::Cell move : moves) {
        cell = cell + move;
        route.at(cell) = 1;
    }
    return route;
}

// Where a cell would have too many paths, its upper or left neighbour is blocked, whichever is off the route.
// That only lowers other counts, and counting resumes from the blocked cell.
void limit_paths(Grid& grid, const shapes::Pattern& route, long long most_paths) {
    std::vector paths(route.rows + 1, std::vector<long long>(route.cols + 1));
    paths[0][1] = 1;
    for (int cell = 0; cell < route.rows * route.cols; ++cell) {
        const auto [r, c] = route.cell(cell);
        const long long arriving = paths[r][c + 1] + paths[r + 1][c];
        paths[r + 1][c + 1] = grid[r][c] == 1 ? 0 : arriving;
        if (arriving <= most_paths) continue;
        const shapes::Cell blocked =
            route.at(r, c - 1) == 1 ? shapes::Cell{r - 1, c} : shapes::Cell{r, c - 1};
        grid[blocked.row][blocked.col] = 1;
        cell = route.index(blocked) - 1;
    }
}

Grid passable(Random& random, shapes::Size sides, int percent) {
    const shapes::Pattern route = any_route(random, sides);
    Grid grid(sides.rows, std::vector<int>(sides.cols));
    for (int r = 0; r < sides.rows; ++r) {
        for (int c = 0; c < sides.cols; ++c)
            grid[r][c] = route.at(r, c) == 0 && random.percent(percent) ? 1 : 0;
    }
    limit_paths(grid, route, most_from_start);
    const shapes::Symmetry half_turn{.flip_rows = true, .flip_cols = true};
    grid = half_turn(grid);
    limit_paths(grid, half_turn(route), most_to_end);
    return half_turn(grid);
}

Grid scattered(Random& random, int size) {
    const shapes::Size sides = shapes::any_size(random, size);
    return passable(random, sides, random.pick({3, 10, 25, 40}));
}

// An answer near the bound; on odd turns, as many paths that all end just short.
Grid most_open(Random& random, int size, int turn) {
    Grid grid = passable(random, shapes::square(size), 0);
    if (turn % 2 == 1 && size > 1) grid[size - 1][size - 2] = grid[size - 2][size - 1] = 1;
    return grid;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("scattered", scattered, 16);
    add.worst_case("most_open", most_open, 4);
}
