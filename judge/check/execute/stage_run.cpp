#include "check/execute/stage_run.h"

#include <fmt/core.h>

#include "base/text.h"
#include "check/execute/inspection_run.h"

namespace gridjudge {
namespace {

// A stage of small inputs ends early once the solution itself has worked or slept for this long. An ordinary
// solution needs a tenth of it.
constexpr double small_stage_seconds = 3;
constexpr double inspected_stage_seconds = 1.5;
constexpr double inspected_large_seconds = 5;

// Returns whether it got through every sample.
bool inspect_corpus(const Corpus& corpus, InspectionRun& run, const std::stop_token& stop,
                    std::optional<FailedCase>& failed) {
    const auto busy_seconds = [&] { return run.executor().consumption().busy_seconds; };
    bool complete = true;
    std::uint64_t before = 0;
    for (const StageName name : all_stages) {
        if (failed || stop.stop_requested()) break;
        const Stage& stage = corpus.stage(name);
        const double end =
            busy_seconds() + (name == StageName::Large ? inspected_large_seconds : inspected_stage_seconds);
        const std::uint64_t abandoned = run.abandoned();
        const auto keep_going = [&] {
            const bool within = busy_seconds() < end && run.abandoned() < abandoned + 3;
            complete &= within;
            return within;
        };
        run.renew();
        for (std::size_t i = 0; i < stage.batch_count() && !failed && !stop.stop_requested(); ++i) {
            const Sample sample = stage.sample(i);
            failed = run.run(sample, before, keep_going);
            before += sample.batch_size;
        }
    }
    return complete && run.abandoned() == 0;
}

Inspected run_inspections(const Specification& specification, const Corpus& corpus,
                          const SolutionBuilds& builds, const std::stop_token& stop) {
    Inspected inspected;
    for (const Executable& executable : builds.inspected()) {
        std::optional<InspectionRun> run;
        if (executable.build) run.emplace(specification, executable, stop);
        if (!run || !inspect_corpus(corpus, *run, stop, inspected.failed))
            inspected.incomplete.push_back(executable.inspection);
        if (run && !inspected.overflow) inspected.overflow = run->overflow();
    }
    return inspected;
}

// Adds the stage to the result, unless it is empty.
std::optional<FailedCase> run_stage(AnswerRun& run, StageName name, const Stage& stage, Pace pace,
                                    Progress& progress, Result& result) {
    const bool may_be_cut = name == StageName::Exhaustive || name == StageName::Random;
    const std::uint64_t before = run.cases();
    const std::uint64_t excused_before = run.excused();
    const double end = run.executor().consumption().busy_seconds + small_stage_seconds;
    const auto keep_going = [&] {
        progress.status(fmt::format("{}: {} inputs, {} so far", result.solution, name_of(name),
                                    counted(run.cases(), "case")));
        return !may_be_cut || run.executor().consumption().busy_seconds < end;
    };
    run.renew();
    std::optional<FailedCase> failed;
    std::uint64_t offered = 0;
    for (std::size_t i = 0; i < stage.batch_count() && !failed; ++i) {
        const std::shared_ptr<const Batch> batch = stage.batch(i);
        offered += batch->size();
        failed = run.run(batch, run.cases(), keep_going);
    }
    if (offered == 0) return failed;

    StageResult& summary =
        result.stages.emplace_back(StageResult{std::string(name_of(name)), run.cases() - before});
    const std::uint64_t excused = run.excused() - excused_before;
    summary.complete = !failed && summary.cases + excused == offered;
    // What it passed over may lie anywhere, and is to be expected.
    if (!summary.complete && pace == Pace::MayBeSlow) return failed;
    for (const Coverage& coverage : stage.covers()) {
        if (excused == 0 && coverage.cases + (failed ? 1 : 0) <= summary.cases)
            summary.covers.push_back(coverage.phrase);
    }
    if (!failed && !summary.complete) {
        result.remarks.push_back(
            fmt::format("slow on each small input, so the {} stage was cut short after {} of {}",
                        summary.name, with_commas(summary.cases), counted(offered, "case")));
    }
    return failed;
}

}  // namespace

Answered run_stages(AnswerRun& run, const Corpus& corpus, Pace pace, Progress& progress, Result& result) {
    Answered answered;
    for (const StageName name : all_stages) {
        const std::size_t stages = result.stages.size();
        answered.failed = run_stage(run, name, corpus.stage(name), pace, progress, result);
        if (name == StageName::Exhaustive && result.stages.size() > stages)
            answered.small_inputs_tried = answered.failed || result.stages.back().complete;
        if (answered.failed) break;
    }
    result.cases = run.cases();
    result.compared = run.compared();
    return answered;
}

CorpusInspection::CorpusInspection(const Specification& specification, const Corpus& corpus,
                                   const SolutionBuilds& builds, bool in_background)
    : outcome_(std::async(
          in_background ? std::launch::async : std::launch::deferred,
          [&, stop = stop_.get_token()] { return run_inspections(specification, corpus, builds, stop); })) {}

}  // namespace gridjudge
