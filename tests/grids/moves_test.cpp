#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "shapes/shapes.h"
#include "tests/grids/solvers.h"

namespace gridjudge::grids {
namespace {

constexpr shapes::Size board_size{8, 8};

// Mostly white, so that black has long lines.
shapes::Pattern any_position() {
    shapes::Pattern position(board_size.rows, board_size.cols);
    position.cells = *rc::gen::container<std::vector<shapes::Label>>(
        position.cells.size(), rc::gen::element<shapes::Label>(0, 1, 2, 2, 2, 2));
    return position;
}

// Marks each cell where the stones labelled 1 could move, were it free.
shapes::Pattern legal_moves(const MoveSolver& solver, const shapes::Pattern& position,
                            std::string_view stones) {
    Board board = shapes::to_grid(position, stones);
    return shapes::paint(board_size.rows, board_size.cols, [&](int row, int col) {
        const char covered = std::exchange(board[row][col], '.');
        const bool legal = solver.is_legal(board, row, col, stones[1]);
        board[row][col] = covered;
        return legal;
    });
}

// OEIS A124004.
TEST(Moves, EverySolverGivesThePublishedOthelloCounts) {
    for (const MoveSolver& solver : move_solvers()) {
        EXPECT_EQ(count_othello_games(solver, 8),
                  (std::vector{4, 12, 56, 244, 1'396, 8'200, 55'092, 390'216}))
            << solver.name;
    }
}

RC_GTEST_PROP(Moves, VariantsAgreeWhicheverColourMoves, ()) {
    const shapes::Pattern position = any_position();
    const shapes::Pattern expected = legal_moves(move_solvers().front(), position, ".BW");
    for (const MoveSolver& solver : move_solvers()) {
        RC_ASSERT(legal_moves(solver, position, ".BW").cells == expected.cells);
        RC_ASSERT(legal_moves(solver, position, ".WB").cells == expected.cells);
    }
}

RC_GTEST_PROP(Moves, AnswersSurviveTheEightSymmetries, ()) {
    const shapes::Pattern position = any_position();
    for (const MoveSolver& solver : move_solvers()) {
        const shapes::Pattern moves = legal_moves(solver, position, ".BW");
        for (int number = 1; number < shapes::Symmetry::count; ++number) {
            const auto symmetry = shapes::Symmetry::nth(number);
            RC_ASSERT(legal_moves(solver, symmetry(position), ".BW").cells == symmetry(moves).cells);
        }
    }
}

}  // namespace
}  // namespace gridjudge::grids
