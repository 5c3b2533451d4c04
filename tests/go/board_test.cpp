#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <rapidcheck/state.h>

#include "go/long_games.h"
#include "variants.h"

namespace gridjudge::go {
namespace {

struct Recount {
    Size size;
    LiveBoard board;
};

// After each move, every variant must match the brute force in its answer and in every point's liberties.
struct Play : rc::state::Command<Recount, std::vector<LiveBoard>> {
    int row;
    int col;
    int color;

    explicit Play(const Recount& model)
        : row(*rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, model.size.rows))),
          col(*rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, model.size.cols))),
          color(*rc::gen::element(1, 2)) {}

    void apply(Recount& model) const override { model.board.call(row, col, color); }

    void run(const Recount& before, std::vector<LiveBoard>& variants) const override {
        Recount after = before;
        const int captured = after.board.call(row, col, color);
        for (LiveBoard& variant : variants) {
            RC_ASSERT(variant.call(row, col, color) == captured);
            for (int r = 0; r < after.size.rows; ++r) {
                for (int c = 0; c < after.size.cols; ++c)
                    RC_ASSERT(variant.call(r, c, 0) == after.board.call(r, c, 0));
            }
        }
    }

    void show(std::ostream& out) const override {
        out << "play(" << row << ", " << col << ", " << color << ")";
    }
};

RC_GTEST_PROP(GoBoard, FollowsTheBruteForceThroughAnyGame, ()) {
    const Size size{*rc::gen::element(1, 2, 3, 4), *rc::gen::element(1, 2, 3, 4, 5)};
    std::vector<LiveBoard> variants = board_variants(size.rows, size.cols);
    rc::state::check(Recount{size, recounting_board(size.rows, size.cols)}, variants,
                     rc::state::gen::execOneOfWithArgs<Play>());
}

std::vector<int> answers(const Game& game, LiveBoard board) {
    std::vector<int> result;
    result.reserve(game.moves.size());
    for (const auto& [at, color] : game.moves) result.push_back(board.call(at.row, at.col, color));
    return result;
}

RC_GTEST_PROP(GoBoard, AnswersSurviveSymmetriesAndColourSwap, (bool swap_colors)) {
    Random random(*rc::gen::inRange(0, 1000000));
    const Game game = dense_game(random, crowded_size(random, 7, 150), 150);
    const Game other = turned(game, Symmetry::any(random), swap_colors);
    const std::vector<int> expected = answers(game, recounting_board(game.size.rows, game.size.cols));
    for (const LiveBoard& variant : board_variants(other.size.rows, other.size.cols)) {
        RC_ASSERT(answers(other, variant) == expected);
    }
}

TEST(GoBoard, TheLongGamesReachCountsBeyondSixteenBits) {
    int most_captured = 0;
    int most_liberties = 0;
    for (const auto make : {&long_siege<shapes::solid, Order::Shuffled>, &open_comb}) {
        Random random(1);
        const Game game = make(random, 500, 200000);
        ASSERT_EQ(game.moves.size(), 200000U);
        const std::vector<int> results = answers(game, board_variants(500, 500).back());
        for (std::size_t i = 0; i < results.size(); ++i) {
            int& most = game.moves[i].color == empty ? most_liberties : most_captured;
            most = std::max(most, results[i]);
        }
    }
    EXPECT_GT(most_captured, 65535);
    EXPECT_GT(most_liberties, 65535);
}

TEST(GoBoard, TheSnakeIsCapturedWholeAgainAndAgain) {
    Random random(1);
    const Game game = long_siege<shapes::snake, Order::Along>(random, 15, 1000);
    const std::vector<int> results = answers(game, board_variants(15, 15).front());
    std::vector<int> captures;
    for (std::size_t i = 0; i < results.size(); ++i) {
        if (game.moves[i].color != empty && results[i] > 0) captures.push_back(results[i]);
    }
    // Six rows of 11 and five links, less the point that each capture takes.
    ASSERT_GE(captures.size(), 3U);
    captures.resize(3);
    EXPECT_EQ(captures, (std::vector{70, 69, 68}));
}

}  // namespace
}  // namespace gridjudge::go
