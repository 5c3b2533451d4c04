#include "check/diagnose/diagnose.h"

#include "check/diagnose/describe.h"
#include "check/execute/inspection_run.h"
#include "check/test_support.h"

namespace gridjudge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Diagnosed {
    Verdict verdict;
    std::vector<std::string> sequence;
    std::string message;
    Failure failure;
    std::vector<std::string> remarks;
};

// Runs the batch as a command would, first in the judged build and then in each inspection.
Diagnosed diagnose_first_failure(const Specification& specification, const fakes::Code& code,
                                 const std::shared_ptr<Batch>& batch, const Solution& solution = {}) {
    const SolutionBuilds builds(specification.problem, code, {}, Pace::MustFinish,
                                SolutionBuilds::Start::None);
    std::optional<FailedCase> failed = AnswerRun(specification, builds.judged()).run(batch, 0);
    for (const Executable& inspection : builds.inspected()) {
        if (!failed) failed = InspectionRun(specification, inspection).run(Sample::whole(batch), 0, {});
    }
    Progress progress;
    const Evidence evidence =
        diagnose(specification, solution, builds, failed.value(), Shrinking::Search, progress);
    return {evidence.verdict(), SumProblem::literals(specification.problem.input, evidence.sequence),
            message_of(specification.problem, *failed, evidence, ""),
            failure_of(specification, *failed, evidence), evidence.remarks};
}

Diagnosed diagnose_on(const SumProblem& sums, const fakes::Code& code,
                      const std::vector<std::string>& inputs) {
    return diagnose_first_failure(sums.specification, code, sums.batch(inputs));
}

const std::vector<std::string> with_a_seven{"[[1,2]]", "[[3,9,7,4,4,8]]"};

}  // namespace

TEST(Minimise, AWrongAnswerShrinksToItsCause) {
    const Diagnosed found = diagnose_on(SumProblem(), fakes::Code(wrong_with_a_seven), with_a_seven);
    EXPECT_EQ(found.verdict, Verdict::WA);
    EXPECT_THAT(found.sequence, ElementsAre("[[7]]"));
    EXPECT_EQ(found.message, "");
    EXPECT_EQ(found.failure.expected, Value{7});
    EXPECT_EQ(found.failure.actual, Value{-1});
    EXPECT_EQ(found.failure.case_number, 2U);
    EXPECT_EQ(found.failure.origin, "sample, seed 7");
    EXPECT_EQ(found.failure.shrunk_from, "6 elements");
}

TEST(Minimise, KeepsToTheSameVerdict) {
    const fakes::Code code([](const Value& input, Cell& global) {
        return numbers_of(input).size() < 3 ? fakes::faults(Verdict::RE) : wrong_with_a_seven(input, global);
    });
    const Diagnosed found = diagnose_on(SumProblem(), code, {with_a_seven[1]});
    EXPECT_EQ(found.verdict, Verdict::WA);
    EXPECT_THAT(numbers_of(found.failure.input), ElementsAre(7, 7, 7));
}

TEST(Minimise, KeepsToInputsThatTheValidatorAccepts) {
    const SumProblem sums;
    Problem asks = sums.problem;
    asks.output = Type::of(Kind::Bool);
    const auto even_length = [](const Value& input, Cell& /*global*/) {
        return fakes::answers(numbers_of(input).size() % 2 == 0 ? 1 : 0);
    };
    const InputSpace space(sums.problem, sums.problem.constraints, {},
                           {.validator = std::make_unique<SupportProgram>(
                                asks, [&] { return std::make_shared<fakes::Code>(even_length); })});
    const Diagnosed found = diagnose_first_failure({sums.problem, {}, space, sums.oracle},
                                                   fakes::Code(wrong_with_a_seven), sums.batch(with_a_seven));
    EXPECT_THAT(numbers_of(found.failure.input), ElementsAre(7, 7));
}

TEST(Minimise, ACrashIsNotShownOnAnInputThatTheReferenceCannotTakeEither) {
    const SumProblem sums([](const Value& input, Cell& global) {
        return numbers_of(input).size() < 2 ? fakes::faults(Verdict::RE) : right_sum(input, global);
    });
    const Diagnosed found = diagnose_on(sums, fakes::Code(faults_with(7, Verdict::RE)), with_a_seven);
    EXPECT_EQ(found.verdict, Verdict::RE);
    EXPECT_THAT(numbers_of(found.failure.input), ElementsAre(7, 7));
    EXPECT_EQ(found.failure.expected, Value{14});
}

TEST(Minimise, AWrittenCaseStaysAsItIsWithoutAReference) {
    const Diagnosed found = diagnose_on(SumProblem(nullptr), fakes::Code(wrong_with_a_seven), with_a_seven);
    EXPECT_EQ(found.verdict, Verdict::WA);
    EXPECT_THAT(found.sequence, ElementsAre(with_a_seven[1]));
}

TEST(Confirm, StateThatCarriesOverIsShownWithTheOneInputThatLeavesIt) {
    const fakes::Code code([](const Value& input, Cell& global) {
        if (has_number(input, 7)) global = 1;
        return fakes::answers(sum_of(input) + (has_number(input, 5) && !has_number(input, 7) ? global : 0));
    });
    const Diagnosed found =
        diagnose_on(SumProblem(), code, {"[[5]]", "[[1,7,2]]", "[[2]]", "[[3,3]]", "[[4]]", "[[8,5,8]]"});
    EXPECT_EQ(found.verdict, Verdict::WA);
    EXPECT_THAT(found.sequence, ElementsAre("[[7]]", "[[5]]"));
    EXPECT_THAT(found.message, HasSubstr("passes alone, but fails after 1 other"));
    EXPECT_EQ(found.failure.preceded_by.size(), 1U);
}

TEST(Confirm, StateLeftByCandidatesDoesNotMisleadTheSearch) {
    const fakes::Code code([](const Value& input, Cell& global) {
        if (has_number(input, 7) && numbers_of(input).size() > 1) return fakes::answers(-1);
        return fakes::answers(sum_of(input) + std::exchange(global, 1));
    });
    const Diagnosed found = diagnose_on(SumProblem(), code, {with_a_seven[1]});
    EXPECT_EQ(found.sequence.size(), 1U);
    EXPECT_THAT(numbers_of(found.failure.input), ElementsAre(7, 7));
}

TEST(Confirm, AFailureThatDoesNotRepeatStandsAndSaysSo) {
    int calls = 0;
    const fakes::Code code([&](const Value& input, Cell& /*global*/) {
        return fakes::answers(sum_of(input) + (++calls == 2 ? 1 : 0));
    });
    const Diagnosed found = diagnose_on(SumProblem(), code, with_a_seven);
    EXPECT_EQ(found.verdict, Verdict::WA);
    EXPECT_THAT(found.sequence, ElementsAre(with_a_seven[1]));
    EXPECT_THAT(found.message, HasSubstr("did not fail when run again"));
}

TEST(Confirm, AReferenceThatContradictsItselfIsTheJudgesFault) {
    const SumProblem sums(wrong_with_a_seven);
    const fakes::Code code(wrong_with_a_seven);
    EXPECT_THAT(judge_error_from([&] { diagnose_on(sums, code, with_a_seven); }),
                HasSubstr("gives different answers to the same input (sample, seed 7)"));
    EXPECT_EQ(
        diagnose_first_failure(sums.specification, code, sums.batch(with_a_seven), {.is_reference = true})
            .verdict,
        Verdict::WA);
}

TEST(Confirm, AWrittenCaseThatTheReferenceFailsTooIsPointedOut) {
    const SumProblem sums(wrong_with_a_seven);
    const std::shared_ptr<Batch> batch = sums.batch(with_a_seven);
    batch->from_file = true;
    const Diagnosed found =
        diagnose_first_failure(sums.specification, fakes::Code(wrong_with_a_seven), batch);
    EXPECT_THAT(found.sequence, ElementsAre(with_a_seven[1]));
    EXPECT_THAT(found.remarks, ElementsAre(HasSubstr("either: it returns -1")));
}

TEST(Explain, AnErrorThatAnyInspectionNamesOutranksWhatWasSeen) {
    for (const fakes::Behaviour& judged :
         {fakes::Behaviour(wrong_with_a_seven), faults_with(7, Verdict::TLE), fakes::Behaviour(right_sum)}) {
        const Diagnosed found = diagnose_on(
            SumProblem(), fakes::Code(judged, {right_sum, faults_with(7, Verdict::RE, "read outside")}),
            with_a_seven);
        EXPECT_EQ(found.verdict, Verdict::RE);
        EXPECT_EQ(found.message, "fake:7: read outside");
        EXPECT_THAT(found.sequence, ElementsAre("[[7]]"));
    }
}

TEST(Explain, AnInspectionsOwnTroubleChangesNothing) {
    const Diagnosed found = diagnose_on(
        SumProblem(), fakes::Code(wrong_with_a_seven, {faults_with(7, Verdict::MLE)}), with_a_seven);
    EXPECT_EQ(found.verdict, Verdict::WA);
    EXPECT_EQ(found.message, "");
}

TEST(Explain, WithNoInspectionTheJudgedBuildExplainsACrash) {
    const Diagnosed found =
        diagnose_on(SumProblem(), fakes::Code(faults_with(7, Verdict::RE, "no such key")), with_a_seven);
    EXPECT_EQ(found.message, "fake:7: no such key");
}

TEST(Explain, AHangThatIsAnEndlessRecursionIsARuntimeError) {
    const SumProblem sums;
    const Diagnosed hang = diagnose_on(sums, fakes::Code(faults_with(7, Verdict::TLE)), with_a_seven);
    EXPECT_EQ(hang.verdict, Verdict::TLE);
    EXPECT_EQ(hang.message, "it ended badly, on sample, 6 elements");
    const Diagnosed endless = diagnose_on(
        sums, fakes::Code(faults_with(7, Verdict::TLE), {faults_with(7, Verdict::RE, "overflow")}),
        with_a_seven);
    EXPECT_EQ(endless.verdict, Verdict::RE);
    EXPECT_THAT(endless.message, HasSubstr("fake:7: stack overflow"));
}

}  // namespace gridjudge
