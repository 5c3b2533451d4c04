#include "check/execute/stress_rounds.h"

#include "check/test_support.h"

namespace gridjudge {
namespace {

StressTally stress_sums(const SumProblem& sums, const fakes::Behaviour& behaviour, const StressBudget& budget,
                        unsigned jobs) {
    const fakes::Code code(behaviour);
    const SolutionBuilds builds(sums.problem, code, {}, Pace::MustFinish, SolutionBuilds::Start::None);
    Progress progress;
    return run_stress_rounds(sums.specification, GeneratedCases(sums.specification, {}), {&builds}, budget,
                             jobs, progress)
        .at(0);
}

}  // namespace

TEST(StressRounds, RunExactlyTheBudgetOfCases) {
    const SumProblem sums;
    for (const unsigned jobs : {1U, 3U}) {
        const StressTally tally = stress_sums(sums, right_sum, {.cases = 2345}, jobs);
        EXPECT_FALSE(tally.failed);
        EXPECT_EQ(tally.cases, 2345U);
        EXPECT_EQ(tally.compared, 2345U);
    }
}

TEST(StressRounds, FindTheSameFailureWithAnyNumberOfJobs) {
    const SumProblem sums;
    const auto wrong = [](const Value& input, Cell& /*global*/) {
        return fakes::answers(std::min<Cell>(sum_of(input), 50));
    };
    const StressTally one = stress_sums(sums, wrong, {.cases = 100'000}, 1);
    const StressTally three = stress_sums(sums, wrong, {.cases = 100'000}, 3);
    ASSERT_TRUE(one.failed && three.failed);
    EXPECT_GT(one.failed_round, 0U);
    EXPECT_EQ(one.failed->case_number, three.failed->case_number);
    EXPECT_EQ(one.failed->input(), three.failed->input());
}

}  // namespace gridjudge
