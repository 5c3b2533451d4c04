// No count overflows, even in a dead end: `int` is enough from the start, and `long long` from the end.
#include <gridjudge/v1.h>

namespace {

using Grid = gridjudge::v1::Grid<int>;

// Whether at most `most` paths lead from the first cell up to each cell, an obstacle included.
bool counts_within(const Grid& grid, long long most) {
    std::vector<long long> paths(grid[0].size());
    paths[0] = 1;
    for (const auto& row : grid) {
        for (std::size_t c = 0; c < row.size(); ++c) {
            if (c > 0) paths[c] += paths[c - 1];
            if (paths[c] > most) return false;
            if (row[c] == 1) paths[c] = 0;
        }
    }
    return true;
}

}  // namespace

bool validate(const Grid& obstacleGrid) {
    const gridjudge::shapes::Symmetry half_turn{.flip_rows = true, .flip_cols = true};
    return counts_within(obstacleGrid, 2'000'000'000) &&
           counts_within(half_turn(obstacleGrid), 1'000'000'000'000'000'000);
}
