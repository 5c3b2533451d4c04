#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "go/boards.h"
#include "variants.h"

namespace gridjudge::go {
namespace {

Board as_board(const Pattern& pattern) {
    return shapes::to_grid(pattern, {0, 1, 2});
}

bool is_legal(const Board& board, const Variant<>& surrounded) {
    for (int r = 0; r < std::ssize(board); ++r) {
        for (int c = 0; c < std::ssize(board[r]); ++c) {
            const bool repeats =
                (r > 0 && board[r - 1][c] == board[r][c]) || (c > 0 && board[r][c - 1] == board[r][c]);
            if (board[r][c] != 0 && !repeats && surrounded.answer(board, r, c)) return false;
        }
    }
    return true;
}

int count_legal(Size size, const Variant<>& surrounded) {
    int count = 0;
    Board board(size.rows, std::vector<int>(size.cols));
    figures::each_filling(size, 3, [&](const Pattern& position) {
        for (int r = 0; r < size.rows; ++r)
            std::copy_n(&position.cells[r * size.cols], size.cols, board[r].data());
        count += is_legal(board, surrounded) ? 1 : 0;
    });
    return count;
}

// The counts are Tromp and Farnebäck's (OEIS A094777, A102620, A266278).
TEST(GoSurrounded, EveryVariantCountsTheLegalPositionsUpTo3x3) {
    const std::vector<std::pair<Size, int>> published{
        {{1, 1}, 1}, {{1, 2}, 5}, {{1, 3}, 15}, {{2, 2}, 57}, {{2, 3}, 489}, {{2, 4}, 4125}, {{3, 3}, 12675}};
    for (const Variant<>& variant : surrounded_variants()) {
        for (const auto& [size, count] : published) {
            EXPECT_EQ(count_legal(size, variant), count)
                << variant.name << ' ' << size.rows << 'x' << size.cols;
        }
    }
}

TEST(GoSurrounded, TheReferenceCountsTheLegal3x4Positions) {
    EXPECT_EQ(count_legal({3, 4}, surrounded_variants().front()), 321689);
}

TEST(GoTwoEyes, BensonMatchesTheGameSearchOnEveryLegalBoardUpTo3x3) {
    const Variant<> surrounded = surrounded_variants().front();
    const Variant<> search = two_eyes_game_search();
    const std::vector<Variant<>> variants = two_eyes_variants();
    int boards = 0;
    int living = 0;
    for (int shape = 0; shape < 9; ++shape) {
        figures::each_filling({shape / 3 + 1, shape % 3 + 1}, 3, [&](const Pattern& position) {
            const Board board = as_board(position);
            if (!is_legal(board, surrounded)) return;
            ++boards;
            for (int index = 0; index < position.rows * position.cols; ++index) {
                const auto [r, c] = position.cell(index);
                if (board[r][c] == 0) continue;
                const bool expected = search.answer(board, r, c);
                living += expected ? 1 : 0;
                for (const Variant<>& variant : variants) {
                    ASSERT_EQ(variant.answer(board, r, c), expected)
                        << variant.name << " at " << r << ", " << c << " of "
                        << testing::PrintToString(board);
                }
            }
        });
    }
    EXPECT_EQ(boards, 1 + 2 * 5 + 2 * 15 + 57 + 2 * 489 + 12675);
    EXPECT_GT(living, 0);
}

// Up to 8x8, with few gaps or many, and an own stone picked.
Scene any_scene(int fewest_cols = 1) {
    const int rows = *rc::gen::inRange(1, 9);
    const int cols = *rc::gen::inRange(fewest_cols, 9);
    const int own_weight = *rc::gen::element(2, 8);
    const int enemy_weight = *rc::gen::element(1, 8);
    const auto label =
        rc::gen::weightedElement<Label>({{1, empty}, {own_weight, own}, {enemy_weight, enemy}});
    Scene scene{{rows, cols}, {*rc::gen::inRange(0, rows), *rc::gen::inRange(0, cols)}};
    scene.board.cells = *rc::gen::container<std::vector<Label>>(scene.board.cells.size(), label);
    scene.board.at(scene.stone) = own;
    return scene;
}

template <class... Option>
bool reference(const std::vector<Variant<Option...>>& variants, const Scene& scene, Option... options) {
    return variants.front().answer(as_board(scene.board), scene.stone.row, scene.stone.col, options...);
}

// Every variant gives the reference's answer, under all eight symmetries and with the colours swapped.
template <class... Option>
void check_invariance(const std::vector<Variant<Option...>>& variants, const Scene& scene,
                      Option... options) {
    const bool expected = reference(variants, scene, options...);
    for (int view = 0; view < 2 * Symmetry::count; ++view) {
        const auto [board, r, c] = to_query(turned(scene, Symmetry::nth(view)), view < Symmetry::count);
        for (const auto& variant : variants) {
            if (variant.answer(board, r, c, options...) != expected) RC_FAIL(variant.name + " differs");
        }
    }
}

RC_GTEST_PROP(GoSurrounded, VariantsAgreeUnderSymmetriesAndColourSwap, ()) {
    check_invariance(surrounded_variants(), any_scene());
}

RC_GTEST_PROP(GoAlive, VariantsAgreeUnderSymmetriesAndColourSwap, ()) {
    Scene scene = any_scene();
    scene.stone = {*rc::gen::inRange(-1, scene.board.rows + 1), *rc::gen::inRange(-1, scene.board.cols + 1)};
    check_invariance(alive_variants(), scene);
}

RC_GTEST_PROP(GoCaptured, VariantsAgreeUnderSymmetriesAndColourSwap, ()) {
    check_invariance(captured_variants(), any_scene());
}

RC_GTEST_PROP(GoEnclosed, VariantsAgreeUnderSymmetriesAndColourSwap, (bool edge_is_wall, bool diagonal)) {
    const Scene scene = any_scene();
    check_invariance(enclosed_variants(), scene, edge_is_wall, diagonal, *rc::gen::inRange(0, 8));
}

RC_GTEST_PROP(GoTwoEyes, VariantsAgreeUnderSymmetriesAndColourSwap, ()) {
    Scene scene = any_scene(2);
    Random random(*rc::gen::inRange(0, 1000));
    make_legal(scene, random);
    RC_ASSERT(is_legal(as_board(scene.board), surrounded_variants().front()));
    check_invariance(two_eyes_variants(), scene);
}

RC_GTEST_PROP(GoProblems, AgreeOnWhetherAChainBreathes, ()) {
    const Scene scene = any_scene();
    const bool surrounded = reference(surrounded_variants(), scene);
    RC_ASSERT(reference(alive_variants(), scene) != surrounded);
    RC_ASSERT(reference(enclosed_variants(), scene, true, false, 0) == surrounded);
    RC_ASSERT(surrounded || !reference(captured_variants(), scene));
}

}  // namespace
}  // namespace gridjudge::go
