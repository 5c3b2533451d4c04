#include "check/oracle/reference.h"

#include "check/test_support.h"

namespace gridjudge {
namespace {

// Times out on three numbers or more, and counts how often.
fakes::Behaviour slow_sum(int& timeouts) {
    return [&timeouts](const Value& input, Cell& global) {
        if (numbers_of(input).size() < 3) return right_sum(input, global);
        ++timeouts;
        return fakes::faults(Verdict::TLE);
    };
}

}  // namespace

TEST(Reference, ASlowOneLeavesHardInputsUnansweredAndIsWaitedForOnce) {
    int timeouts = 0;
    const SumProblem sums(slow_sum(timeouts), Pace::MayBeSlow);
    const auto batch = sums.batch({"[[1]]", "[[2,2,2]]", "[[3,3,3,3]]", "[[4]]", "[[5,5,5]]"});
    for (int thread = 0; thread < 2; ++thread)
        EXPECT_THAT(sums.answers_in(sums.oracle.answerer()->answer(*batch, {})),
                    testing::ElementsAre("1", "?", "?", "4", "?"));
    EXPECT_EQ(timeouts, 1);
}

TEST(Reference, ASlowOneHasAnAllowanceOfTimeForEachSize) {
    const SumProblem sums(
        [](const Value& input, Cell& /*global*/) { return fakes::Call{{sum_of(input)}, {}, 1'000'000'000}; },
        Pace::MayBeSlow);
    const std::unique_ptr<Answerer> answerer = sums.oracle.answerer();
    const auto answer = [&](const std::string& input) {
        return sums.answers_in(answerer->answer(*sums.batch({input}), {})).at(0);
    };
    answerer->renew(0.5);
    EXPECT_EQ(answer("[[1]]"), "1");
    EXPECT_EQ(answer("[[2]]"), "?");
    EXPECT_EQ(answer("[[1,1,1,1,1,1,1,1]]"), "8");
    answerer->renew(0.5);
    EXPECT_EQ(answer("[[2]]"), "2");
}

TEST(Reference, AFailureIsAJudgeErrorThatShowsTheInput) {
    int timeouts = 0;
    const SumProblem must_finish(slow_sum(timeouts));
    const SumProblem crashes(
        [](const Value& /*input*/, Cell& /*global*/) { return fakes::faults(Verdict::RE); }, Pace::MayBeSlow);
    for (const SumProblem* sums : {&must_finish, &crashes}) {
        const auto batch = sums->batch({"[[2,2,2]]"});
        EXPECT_THAT(
            judge_error_from([&] { sums->oracle.answerer()->answer(*batch, {}); }),
            testing::HasSubstr("the reference fake failed on [[2,2,2]] (sample, seed 7): it ended badly"));
        EXPECT_EQ(sums->oracle.answer_alone(batch->inputs[0]), "");
    }
}

TEST(Oracle, AnUnknownAnswerIsNeitherComparedNorWrong) {
    int timeouts = 0;
    const SumProblem sums(slow_sum(timeouts), Pace::MayBeSlow);
    const auto batch = sums.batch({"[[1]]", "[[2,2,2]]", "[[3]]"});
    batch->expected = sums.oracle.answerer()->answer(*batch, {});
    const fakes::Code code(
        [](const Value& input, Cell& /*global*/) { return fakes::answers(numbers_of(input)[0]); });
    AnswerRun run(sums.specification, {code.build(sums.problem, nullptr, {}).build});
    EXPECT_FALSE(run.run(batch, 0));
    EXPECT_EQ(run.cases(), 3U);
    EXPECT_EQ(run.compared(), 2U);
}

TEST(Execute, ABruteForcePassesOverWhatIsTooHardButNotOverAWrongAnswer) {
    const SumProblem sums;
    const fakes::Code code([](const Value& input, Cell& /*global*/) {
        return numbers_of(input).size() > 2 ? fakes::faults(Verdict::TLE) : fakes::answers(1);
    });
    const auto first_failure = [&](Pace pace) {
        const SolutionBuilds builds(sums.problem, code, {}, pace, SolutionBuilds::Start::None);
        const FailedCase failed = AnswerRun(sums.specification, builds.judged())
                                      .run(sums.batch({"[[1]]", "[[2,2,2]]", "[[3]]"}), 10)
                                      .value();
        return std::pair(failed.verdict(), failed.case_number);
    };
    EXPECT_EQ(first_failure(Pace::MustFinish), std::pair(Verdict::TLE, std::uint64_t{12}));
    EXPECT_EQ(first_failure(Pace::MayBeSlow), std::pair(Verdict::WA, std::uint64_t{13}));
}

}  // namespace gridjudge
