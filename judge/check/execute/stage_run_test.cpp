#include "check/execute/stage_run.h"

#include "check/test_support.h"

namespace gridjudge {

class StageRun : public testing::Test {
protected:
    Answered answers_of(const fakes::Behaviour& behaviour) {
        const fakes::Code code(behaviour);
        AnswerRun run(sums_.specification, builds_of(code).judged());
        return run_stages(run, corpus_, {}, progress_, result_);
    }

    Inspected inspected_by(const fakes::Behaviour& inspection, bool in_background) {
        const fakes::Code code(right_sum, {inspection});
        const SolutionBuilds builds = builds_of(code);
        return CorpusInspection(sums_.specification, corpus_, builds, in_background).wait();
    }

    SolutionBuilds builds_of(const fakes::Code& code) const {
        return {sums_.problem, code, {}, Pace::MustFinish, SolutionBuilds::Start::None};
    }

    std::vector<std::string> stages() const {
        std::vector<std::string> names;
        names.reserve(result_.stages.size());
        for (const StageResult& stage : result_.stages)
            names.push_back(stage.name + (stage.complete ? "" : ", cut"));
        return names;
    }

    TemporaryFolder folder_;
    Cache cache_{folder_.path(), 100 * mib};
    Progress progress_;
    SumProblem sums_;
    WrittenCases written_{sums_.specification, sums_.problem, {}};
    GeneratedCases generated_{sums_.specification, {}};
    Corpus corpus_{sums_.specification, written_, generated_, cache_, progress_};
    Result result_;
};

TEST_F(StageRun, ARightSolutionIsComparedOnEveryCase) {
    const Answered answered = answers_of(right_sum);
    EXPECT_FALSE(answered.failed);
    EXPECT_TRUE(answered.small_inputs_tried);
    EXPECT_THAT(stages(), testing::ElementsAre("exhaustive", "random", "large"));
    EXPECT_GT(result_.cases, 1000U);
    EXPECT_EQ(result_.compared, result_.cases);
}

TEST_F(StageRun, TwoProcessesRunTheCasesThatOneWould) {
    answers_of(right_sum);
    const fakes::Code code(right_sum);
    const Executable executable = builds_of(code).judged();
    AnswerRun run(sums_.specification, executable);
    SecondRun second(sums_.specification, corpus_, executable);
    Result shared;
    EXPECT_FALSE(run_stages(run, corpus_, {Pace::MustFinish, true, &second}, progress_, shared).failed);
    EXPECT_EQ(shared.stages.back().cases, result_.stages.back().cases);
    EXPECT_TRUE(shared.stages.back().complete);
    EXPECT_EQ(shared.compared, shared.cases);
}

TEST_F(StageRun, AFailureInEitherProcessCounts) {
    const fakes::Code code([](const Value& input, Cell& /*global*/) {
        return fakes::answers(numbers_of(input).size() > 5 ? -1 : sum_of(input));
    });
    const Executable executable = builds_of(code).judged();
    AnswerRun run(sums_.specification, executable);
    const std::optional<FailedCase> failed =
        SecondRun(sums_.specification, corpus_, executable).finish_with(run, {});
    ASSERT_TRUE(failed);
    EXPECT_EQ(failed->verdict(), Verdict::WA);
    EXPECT_EQ(failed->case_number, run.cases());
}

TEST_F(StageRun, EndsAtTheFirstFailure) {
    const Answered answered = answers_of([](const Value& input, Cell& /*global*/) {
        return fakes::answers(numbers_of(input).size() == 2 ? -1 : sum_of(input));
    });
    ASSERT_TRUE(answered.failed);
    EXPECT_EQ(answered.failed->verdict(), Verdict::WA);
    EXPECT_EQ(answered.failed->case_number, result_.cases);
    EXPECT_THAT(stages(), testing::ElementsAre("exhaustive, cut"));
}

TEST_F(StageRun, AFailureOnAGuidedCaseThatIsReadyDoesNotWaitForTheSearch) {
    struct Unfinished : Stage {
        std::shared_ptr<const Batch> ready;
        mutable bool awaited = false;

        std::size_t batch_count() const override {
            awaited = true;
            return 1;
        }
        bool has_batch(std::size_t index) const override { return index == 0 || index < batch_count(); }
        std::shared_ptr<const Batch> batch(std::size_t /*index*/) const override { return ready; }
        Sample sample(std::size_t /*index*/) const override { return Sample::whole(ready); }
        std::vector<Coverage> covers() const override { return {}; }
    } guided;
    Batch contradicted = corpus_.stage(StageName::Random).batch(0)->select({0});
    contradicted.expected = Frames::of(wire::Bytes(contradicted.expected[0].size(), 'x'));
    guided.ready = std::make_shared<Batch>(std::move(contradicted));

    const fakes::Code code(right_sum);
    AnswerRun run(sums_.specification, builds_of(code).judged());
    EXPECT_TRUE(run_stages(run, corpus_, {.guided = &guided}, progress_, result_).failed);
    EXPECT_EQ(stages().back(), "guided, cut");
    EXPECT_FALSE(guided.awaited);
}

TEST_F(StageRun, AnInspectionFindsTheSameErrorInTheBackground) {
    const auto errs = [](const Value& input, Cell& global) {
        return has_number(input, 9) ? fakes::faults(Verdict::RE, "an error") : right_sum(input, global);
    };
    const Inspected alone = inspected_by(errs, false);
    const Inspected beside = inspected_by(errs, true);
    ASSERT_TRUE(alone.failed && beside.failed);
    EXPECT_EQ(alone.failed->verdict(), Verdict::RE);
    EXPECT_EQ(alone.failed->case_number, beside.failed->case_number);
}

TEST_F(StageRun, AnInspectionThatCannotFinishIsIncompleteAndNoFailure) {
    const Inspected slow =
        inspected_by([](const Value&, Cell&) { return fakes::faults(Verdict::TLE); }, false);
    EXPECT_FALSE(slow.failed);
    EXPECT_EQ(slow.incomplete.size(), 1U);
    EXPECT_THAT(inspected_by(right_sum, false).incomplete, testing::IsEmpty());
}

}  // namespace gridjudge
