#include "tests/grids/inputs.h"

#include <gtest/gtest.h>

#include "tests/grids/solvers.h"

namespace gridjudge::grids {
namespace {

std::vector<v1::detail::Generator> of_kind(wire::GeneratorKind kind, void (*add_all)(v1::Generators&)) {
    v1::Generators generators;
    add_all(generators);
    auto chosen = generators.all();
    std::erase_if(chosen, [&](const auto& generator) { return generator.kind != kind; });
    EXPECT_FALSE(chosen.empty());
    return chosen;
}

// A cycle that slipped into a family would let solutions stop early, and its timings would mean nothing.
TEST(Inputs, WorstCasesFillTheSizeAndHaveACycleOnlyOnPurpose) {
    for (const auto& generator : of_kind(wire::GeneratorKind::WorstCase, cycle_inputs::generators)) {
        const bool cyclic = generator.name == "solid" || generator.name.ends_with("_cycle");
        for (const int size : {7, 8, 9, 10, 500}) {
            for (int turn = 0; turn < generator.large_draws; ++turn) {
                auto [grid] = draw<Board>(generator, size, turn);
                ASSERT_EQ(std::ssize(grid), size) << generator.name;
                ASSERT_EQ(std::ssize(grid[0]), size) << generator.name;
                EXPECT_EQ(cycle_solvers().front().contains_cycle(grid), cyclic)
                    << generator.name << ", size " << size << ", turn " << turn;
            }
        }
    }
}

template <class Answer>
void expect_both_answers_often(const std::string& name, Answer answer_on_turn) {
    constexpr int draws = 200;
    int yes = 0;
    for (int turn = 0; turn < draws; ++turn) yes += answer_on_turn(turn) ? 1 : 0;
    EXPECT_GE(std::min(yes, draws - yes), draws / 5) << name << " said yes " << yes << " times";
}

TEST(Inputs, RandomGridsGiveBothAnswersOften) {
    for (const auto& generator : of_kind(wire::GeneratorKind::Random, cycle_inputs::generators)) {
        for (const int size : {5, 10, 30}) {
            expect_both_answers_often(generator.name, [&](int turn) {
                auto [grid] = draw<Board>(generator, size, turn);
                return cycle_solvers().front().contains_cycle(grid);
            });
        }
    }
}

TEST(Inputs, RandomMovesGiveBothAnswersOften) {
    for (const auto& generator : of_kind(wire::GeneratorKind::Random, move_inputs::generators)) {
        expect_both_answers_often(generator.name, [&](int turn) {
            auto [board, row, col, color] = draw<Board, int, int, char>(generator, 8, turn);
            return move_solvers().front().is_legal(board, row, col, color);
        });
    }
}

}  // namespace
}  // namespace gridjudge::grids
