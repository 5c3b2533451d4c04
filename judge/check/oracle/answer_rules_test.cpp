#include "check/cases/stages.h"
#include "check/test_support.h"

namespace gridjudge {
namespace {

std::vector<std::string> allowed_among(const SumProblem& sums, const std::vector<std::string>& inputs) {
    Batch batch = *sums.batch(inputs);
    sums.oracle.answerer()->complete(batch);
    EXPECT_EQ(batch.expected.size(), batch.size());
    return sums.inputs_in(batch.inputs);
}

fakes::Behaviour with_a_nine(const fakes::Call& instead) {
    return [=](const Value& input, Cell& global) {
        return has_number(input, 9) ? instead : right_sum(input, global);
    };
}

const std::vector<std::string> around_a_nine{"[[1]]", "[[9,1]]", "[[2]]"};
const std::vector<std::string> without_the_nine{"[[1]]", "[[2]]"};

// A commonest number, the least or the greatest. It is offset so that it is no position.
fakes::Behaviour commonest(bool greatest, std::ptrdiff_t counts_up_to = 50) {
    return [=](const Value& input, Cell& /*global*/) {
        const auto rank = [&](Cell number) {
            return std::pair(std::min(std::ranges::count(numbers_of(input), number), counts_up_to),
                             greatest ? number : -number);
        };
        return fakes::answers(100 + std::ranges::max(numbers_of(input), {}, rank));
    };
}

// The first or the last position of a number that is at least `least`.
fakes::Behaviour position_of_at_least(Cell least, bool last) {
    return [=](const Value& input, Cell& /*global*/) {
        Cell found = -1;
        for (std::size_t i = 0; i < numbers_of(input).size(); ++i) {
            if (numbers_of(input)[i] >= least && (last || found < 0)) found = static_cast<Cell>(i);
        }
        return fakes::answers(found);
    };
}

struct StagesRun {
    std::optional<FailedCase> failed;
    std::uint64_t excused = 0;
    Reach reach;
};

StagesRun run_generated(const SumProblem& sums, const fakes::Behaviour& behaviour,
                        const std::vector<StageName>& stages) {
    AnswerRun run(sums.specification, {fakes::Code(behaviour).build(sums.problem, nullptr, {}).build});
    std::optional<FailedCase> failed;
    for (const StageName stage : stages) {
        generate_stage(stage, sums.specification, GeneratedCases(sums.specification, {}),
                       [&](const Batch& batch, const Sample&) {
                           if (!failed) failed = run.run(std::make_shared<Batch>(batch), 0);
                       });
    }
    return {failed, run.excused(), run.reach()};
}

}  // namespace

TEST(AnswerRules, AReferenceMayDiscardAnInput) {
    const SumProblem sums(
        SumOptions{.reference = with_a_nine(fakes::lapses(wire::Discards)), .discards = true});
    EXPECT_EQ(allowed_among(sums, around_a_nine), without_the_nine);
}

TEST(AnswerRules, AComparisonIsAppliedAndIsPartOfTheKey) {
    const SumProblem sums(SumOptions{.rules = "; answer <= 9"});
    EXPECT_EQ(allowed_among(sums, around_a_nine), without_the_nine);
    EXPECT_NE(sums.oracle.key(), SumProblem(SumOptions{.rules = "; answer <= 8"}).oracle.key());
}

TEST(AnswerRules, AnOverflowRulesAnInputOutOnlyWhereTheAnswerMustFit) {
    for (const wire::Lapse lapse : {wire::Overflows, wire::Wraps}) {
        const fakes::Behaviour overflows = with_a_nine(fakes::lapses(lapse));
        EXPECT_EQ(allowed_among(SumProblem(SumOptions{.rules = "; answer_fits", .reference = overflows}),
                                around_a_nine),
                  without_the_nine);
        EXPECT_EQ(allowed_among(SumProblem(overflows), around_a_nine), around_a_nine);
    }
}

TEST(AnswerRules, AReferenceThatWrapsOnAWrittenCaseMeansTo) {
    const SumProblem sums(SumOptions{.rules = "; answer_fits",
                                     .examples = {"[[9]]"},
                                     .reference = with_a_nine(fakes::lapses(wire::Wraps))});
    EXPECT_EQ(allowed_among(sums, around_a_nine), around_a_nine);
}

TEST(AnswerRules, ACrashAHangOrABlankMeansThatNoAnswerExists) {
    for (const fakes::Call& none :
         {fakes::faults(Verdict::RE), fakes::faults(Verdict::TLE), fakes::lapses(wire::Fails, 5),
          fakes::answers(-1), fakes::answers(INT32_MAX)}) {
        const SumProblem sums(
            SumOptions{.rules = "; answer_exists", .examples = {"[[3]]"}, .reference = with_a_nine(none)});
        EXPECT_EQ(allowed_among(sums, around_a_nine), without_the_nine);
    }
}

TEST(AnswerRules, ABlankThatAWrittenCaseExpectsIsAnAnswer) {
    const SumProblem sums(SumOptions{
        .rules = "; answer_exists", .examples = {"[[9]]"}, .reference = with_a_nine(fakes::answers(-1))});
    sums.examples->expected = Frames::of(pack(sums.problem.output, {-1}));
    EXPECT_EQ(allowed_among(sums, around_a_nine), around_a_nine);
}

TEST(AnswerRules, AReferenceThatAlwaysCrashesIsNotRestartedForEveryInput) {
    int calls = 0;
    const auto crashes = [&](const Value&, Cell&) { return ++calls, fakes::faults(Verdict::RE); };
    const SumProblem sums(SumOptions{.rules = "; answer_exists", .reference = crashes});
    EXPECT_THAT(allowed_among(sums, std::vector<std::string>(5000, "[[1]]")), testing::IsEmpty());
    EXPECT_LT(calls, 100);
}

TEST(AnswerRules, AnInputOnWhichOnlyAnInspectionTripsTheReferenceHasNoAnswerEither) {
    const SumProblem sums(SumOptions{.rules = "; answer_exists",
                                     .reference_inspected = {faults_with(7, Verdict::RE, "read outside")}});
    AnswerRun run(sums.specification,
                  {fakes::Code(wrong_with_a_seven).build(sums.problem, nullptr, {}).build});
    EXPECT_FALSE(run.run(sums.batch({"[[1]]", "[[7]]", "[[2]]"}), 0));
    EXPECT_EQ(run.cases(), 2U);
}

TEST(AnswerRules, MoreLargeInputsAreDrawnWhereFewAreAllowed) {
    const SumProblem sums(SumOptions{.rules = "; answer % 37 == 11"});
    EXPECT_TRUE(sums.specification.is_near_full_size(
        run_generated(sums, right_sum, {StageName::Large}).reach.compared));
}

TEST(AnswerRules, ATieDoesNotRejectARightSolutionAndDoesNotHideAWrongOne) {
    const SumProblem sums(SumOptions{.rules = "; answer_is_unique", .reference = commonest(false)});
    const StagesRun right = run_generated(sums, commonest(true), {StageName::Random, StageName::Large});
    EXPECT_FALSE(right.failed);
    EXPECT_GT(right.excused, 100U);
    EXPECT_TRUE(run_generated(sums, commonest(true, 2), {StageName::Random}).failed);
}

TEST(AnswerRules, ATieThatNoSmallChangeBreaksDoesNotRejectARightSolutionEither) {
    const SumProblem roomy(
        SumOptions{.rules = "; answer_is_unique", .reference = position_of_at_least(3, false)});
    EXPECT_FALSE(run_generated(roomy, position_of_at_least(3, true), {StageName::Random}).failed);
    EXPECT_TRUE(run_generated(roomy, position_of_at_least(4, true), {StageName::Random}).failed);
    const SumProblem held(SumOptions{.rules = "; v[i] in {0, 9}; v.length <= 4; sorted(v); answer_is_unique",
                                     .reference = commonest(false)});
    EXPECT_FALSE(run_generated(held, commonest(true), {StageName::Exhaustive}).failed);
}

TEST(AnswerRules, AReferenceThatDiscardsIsTrustedWithTies) {
    const SumProblem sums(
        SumOptions{.rules = "; answer_is_unique", .reference = commonest(false), .discards = true});
    EXPECT_TRUE(run_generated(sums, commonest(true), {StageName::Random}).failed);
}

}  // namespace gridjudge
