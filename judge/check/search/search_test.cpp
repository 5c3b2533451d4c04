#include "check/search/search.h"

#include "check/test_support.h"

namespace gridjudge {
namespace {

// What a search by the clock gives, of a program whose time is that of the fake call.
std::vector<Value> winners_for(const SumProblem& sum, const fakes::Behaviour& behaviour) {
    const GeneratedCases generated(sum.specification, {});
    std::vector<Value> winners;
    Search search(sum.specification, generated, {std::make_shared<fakes::Build>(sum.problem, behaviour)}, {},
                  [&](const Batch& batch, const std::vector<std::uint32_t>& /*notable*/) {
                      EXPECT_FALSE(sum.space.explain(batch.inputs));
                      winners.push_back(unpack(sum.problem.input, batch.inputs[0]));
                  });
    search.seek_work();
    return winners;
}

Cell early_nines_and_late_zeros(const Value& input) {
    const std::span<const Cell> numbers = numbers_of(input);
    const std::size_t half = numbers.size() / 2;
    return std::ranges::count(numbers.first(half), 9) + std::ranges::count(numbers.subspan(half), 0);
}

fakes::Call slow_on_nines_then_zeros(const Value& input, Cell& /*global*/) {
    return {.answer = {sum_of(input)},
            .ns = 10'000 * static_cast<std::uint64_t>(1 + early_nines_and_late_zeros(input))};
}

TEST(Search, WithoutTracesItClimbsByTheClock) {
    EXPECT_GE(early_nines_and_late_zeros(winners_for(SumProblem(), slow_on_nines_then_zeros).at(0)), 48);
}

TEST(Search, AnInputThatIsHardForTheReferenceTooIsLeftOut) {
    const SumProblem sum([](const Value& input, Cell& global) {
        return early_nines_and_late_zeros(input) > 8 ? fakes::faults(Verdict::TLE) : right_sum(input, global);
    });
    const std::vector<Value> winners = winners_for(sum, slow_on_nines_then_zeros);
    EXPECT_TRUE(
        std::ranges::none_of(winners, [](const Value& one) { return early_nines_and_late_zeros(one) > 8; }));
}

}  // namespace
}  // namespace gridjudge
