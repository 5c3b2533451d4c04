#include "commands/submit.h"

#include <fmt/core.h>
#include <algorithm>

#include "base/text.h"
#include "check/execute/inspection_run.h"
#include "check/timing/usage.h"

namespace gridjudge {
namespace {

// A stage of small inputs ends early once the solution itself has worked or slept for this long. An ordinary
// solution needs a tenth of it.
constexpr double small_stage_seconds = 3;
constexpr double inspected_stage_seconds = 1.5;
constexpr double inspected_large_seconds = 5;

struct Inspected {
    std::optional<FailedCase> failed;
    std::vector<const Inspection*> incomplete;
};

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

Inspected run_inspections(const PreparedProblem& problem, const SolutionBuilds& builds,
                          const std::stop_token& stop) {
    Inspected inspected;
    for (const Executable& executable : builds.inspected()) {
        std::optional<InspectionRun> run;
        if (executable.build) run.emplace(problem.problem().input, executable, stop);
        if (!run || !inspect_corpus(problem.corpus(), *run, stop, inspected.failed))
            inspected.incomplete.push_back(executable.inspection);
    }
    return inspected;
}

// Adds the stage to the result, unless it is empty.
std::optional<FailedCase> run_stage(AnswerRun& run, StageName name, const Stage& stage, Pace pace,
                                    Progress& progress, Result& result) {
    const bool may_be_cut = name == StageName::Exhaustive || name == StageName::Random;
    const std::uint64_t before = run.cases();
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
    summary.complete = !failed && summary.cases == offered;
    // What it passed over may lie anywhere, and is to be expected.
    if (!summary.complete && pace == Pace::MayBeSlow) return failed;
    for (const Coverage& coverage : stage.covers()) {
        if (coverage.cases + (failed ? 1 : 0) <= summary.cases) summary.covers.push_back(coverage.phrase);
    }
    if (!failed && !summary.complete) {
        result.remarks.push_back(
            fmt::format("slow on each small input, so the {} stage was cut short after {} of {}",
                        summary.name, with_commas(summary.cases), counted(offered, "case")));
    }
    return failed;
}

}  // namespace

Result submit(const PreparedProblem& problem, const Solution& solution, const Services& services) {
    Assessment assessment(problem, solution, services, true);
    const Corpus& corpus = problem.corpus();
    corpus.stage(StageName::Written);
    if (!solution.is_reference) corpus.require_sound_oracle();
    if (!assessment.is_built()) return assessment.conclude();
    assessment.note_generated_inputs();
    Result& result = assessment.result();

    // Inspections work beside the judged build. What that finds comes first whichever finishes first, so that
    // the verdict does not depend on timing.
    std::stop_source stop;
    std::future<Inspected> inspecting =
        std::async(services.jobs > 1 ? std::launch::async : std::launch::deferred,
                   [&] { return run_inspections(problem, assessment.builds(), stop.get_token()); });
    const std::unique_ptr<std::stop_source, void (*)(std::stop_source*)> stop_on_leaving(
        &stop, [](std::stop_source* source) { source->request_stop(); });

    AnswerRun run(problem.specification(), assessment.builds().judged());
    std::optional<FailedCase> failed;
    bool small_inputs_tried = false;
    for (const StageName name : all_stages) {
        const std::size_t stages = result.stages.size();
        failed = run_stage(run, name, corpus.stage(name), solution.pace, services.progress, result);
        if (name == StageName::Exhaustive && result.stages.size() > stages)
            small_inputs_tried = failed || result.stages.back().complete;
        if (failed) break;
    }
    result.cases = run.cases();
    result.compared = run.compared();
    if (result.cases == 0 && solution.pace == Pace::MustFinish) problem.generated().fail_for_lack_of_inputs();
    if (failed) stop.request_stop();
    record_usage(problem.specification(), run, !failed, result);
    run.executor().restart();
    if (failed) return assessment.conclude(failed, !small_inputs_tried);

    for (const Inspection& inspection : solution.code->inspections())
        services.progress.status(fmt::format("{}: checking for {}", solution.name, inspection.looks_for));
    const Inspected inspected = inspecting.get();
    if (inspected.failed || solution.pace == Pace::MayBeSlow)
        return assessment.conclude(inspected.failed, false);
    for (const Inspection* inspection : inspected.incomplete) {
        result.remarks.push_back(fmt::format(
            "the {} was too slow or too large for some of its inputs, which were not checked for {}",
            inspection->name, inspection->looks_for));
    }
    return assessment.conclude();
}

}  // namespace gridjudge
