// The solutions of the two grid problems as plain functions, and the counts that others have published.
#pragma once

#include <string_view>
#include <vector>

namespace gridjudge::grids {

using Board = std::vector<std::vector<char>>;

struct CycleSolver {
    std::string_view name;
    bool (*contains_cycle)(Board& grid);
};

struct MoveSolver {
    std::string_view name;
    bool (*is_legal)(Board& board, int row, int col, char color);
};

// In both lists the reference comes first.
const std::vector<CycleSolver>& cycle_solvers();
const std::vector<MoveSolver>& move_solvers();

// Of all grids of this size over the first `letters` letters.
int count_grids_with_cycle(const CycleSolver& solver, int rows, int cols, int letters);

// The number of ways to play the first 1, 2, ..., `depth` moves of Othello. Nobody passes before move 9.
std::vector<int> count_othello_games(const MoveSolver& solver, int depth);

}  // namespace gridjudge::grids
