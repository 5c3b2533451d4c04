#include "check/execute/stage_run.h"

#include <fmt/format.h>

#include "base/text.h"
#include "check/execute/inspection_run.h"
#include "check/execute/share.h"

namespace gridjudge {
namespace {

// A stage of small inputs ends early once the solution itself has worked or slept for this long. An ordinary
// solution needs a tenth of it.
constexpr double small_stage_seconds = 3;
constexpr double shared_stage_seconds = 0.7;
constexpr double shared_guided_seconds = 0.25;
constexpr double inspected_stage_seconds = 1.5;
constexpr double inspected_large_seconds = 5;

std::vector<StageName> names_of_stages(const Stage* guided) {
    std::vector<StageName> names(all_stages.begin(), all_stages.end());
    if (guided != nullptr) names.push_back(StageName::Guided);
    return names;
}

// Returns whether it got through every sample.
bool inspect_corpus(const Corpus& corpus, const Stage* guided, InspectionRun& run,
                    const std::stop_token& stop, std::optional<FailedCase>& failed) {
    const auto busy_seconds = [&] { return run.executor().consumption().busy_seconds; };
    bool complete = true;
    std::uint64_t before = 0;
    for (const StageName name : names_of_stages(guided)) {
        if (failed || stop.stop_requested()) break;
        const Stage& stage = name == StageName::Guided ? *guided : corpus.stage(name);
        const double end =
            busy_seconds() + (name == StageName::Large ? inspected_large_seconds : inspected_stage_seconds);
        const std::uint64_t abandoned = run.abandoned();
        const auto keep_going = [&] {
            const bool within = busy_seconds() < end && run.abandoned() < abandoned + 3;
            complete &= within;
            return within;
        };
        run.renew();
        for (std::size_t i = 0; !failed && !stop.stop_requested() && stage.has_batch(i); ++i) {
            const Sample sample = stage.sample(i);
            failed = run.run(sample, before, keep_going);
            before += sample.batch_size;
        }
    }
    return complete && run.abandoned() == 0;
}

Inspected run_inspections(const Specification& specification, const Corpus& corpus, const Stage* guided,
                          const SolutionBuilds& builds, const std::stop_token& stop) {
    Inspected inspected;
    for (const Executable& executable : builds.inspected()) {
        std::optional<InspectionRun> run;
        if (executable.build) run.emplace(specification, executable, stop);
        if (!run || !inspect_corpus(corpus, guided, *run, stop, inspected.failed))
            inspected.incomplete.push_back(executable.inspection);
        if (run && !inspected.overflow) inspected.overflow = run->overflow();
    }
    return inspected;
}

struct StageOutcome {
    std::optional<FailedCase> failed;
    std::uint64_t offered = 0;
    std::uint64_t unbroken = UINT64_MAX;  // the cases that come before the first that a share left out
};

StageOutcome run_in_order(AnswerRun& run, const Stage& stage, const KeepGoing& keep_going) {
    StageOutcome outcome;
    for (std::size_t i = 0; !outcome.failed && stage.has_batch(i); ++i) {
        const std::shared_ptr<const Batch> batch = stage.batch(i);
        outcome.offered += batch->size();
        // A worst case stands alone, and is run however slow the others were.
        outcome.failed = run.run(batch, run.cases(), [&] { return keep_going() || batch->size() == 1; });
    }
    return outcome;
}

// The first batch, of the smallest inputs, is run whole. Each other gets an equal part of the time that is
// left, so cheap ones leave the others more; what remains after the last goes to those that are unfinished.
StageOutcome run_in_shares(AnswerRun& run, const Stage& stage, double seconds, const KeepGoing& keep_going) {
    if (stage.batch_count() == 0) return {};
    const auto now = [&] { return run.executor().consumption().busy_seconds; };
    const std::shared_ptr<const Batch> smallest = stage.batch(0);
    StageOutcome outcome{run.run(smallest, run.cases(), keep_going), smallest->size()};
    const double stage_end = now() + seconds;
    std::vector<Share> shares;
    const auto run_share = [&](const Batch& batch, Share& share, double end) {
        do {
            const double start = now();
            const auto part = std::make_shared<Batch>(batch.select(share.next(end - start)));
            outcome.failed = run.run(part, run.cases(), keep_going);
            share.add_time(now() - start);
        } while (!share.is_exhausted() && !outcome.failed && now() < end);
    };
    for (std::size_t i = 1; i < stage.batch_count() && !outcome.failed; ++i) {
        const std::shared_ptr<const Batch> batch = stage.batch(i);
        outcome.offered += batch->size();
        run_share(*batch, shares.emplace_back(batch->size()),
                  now() + (stage_end - now()) / static_cast<double>(stage.batch_count() - i));
    }
    for (std::size_t i = 0; i < shares.size() && !outcome.failed && now() < stage_end; ++i) {
        if (!shares[i].is_exhausted()) run_share(*stage.batch(i + 1), shares[i], stage_end);
    }
    outcome.unbroken = smallest->size();
    for (std::size_t i = 0; i < shares.size() && shares[i].is_exhausted() && !outcome.failed; ++i)
        outcome.unbroken += shares[i].size();
    return outcome;
}

// Adds the stage to the result, unless it is empty.
std::optional<FailedCase> run_stage(AnswerRun& run, StageName name, const Stage& stage,
                                    const StageTerms& terms, Progress& progress, Result& result) {
    const bool may_be_cut = name != StageName::Written && name != StageName::Large;
    const std::uint64_t before = run.cases();
    const std::uint64_t excused_before = run.excused();
    const double end = run.executor().consumption().busy_seconds + small_stage_seconds;
    const auto in_time = [&] { return !may_be_cut || run.executor().consumption().busy_seconds < end; };
    const auto keep_going = [&] {
        progress.status(fmt::format("{}: {} inputs, {} so far", result.solution, name_of(name),
                                    counted(run.cases(), "case")));
        return in_time();
    };
    run.renew();
    const bool in_shares = may_be_cut && terms.in_shares;
    const auto [failed, offered, unbroken] =
        name == StageName::Large && terms.second != nullptr
            ? StageOutcome{terms.second->finish_with(run, keep_going), terms.second->offered()}
        : in_shares ? run_in_shares(run, stage,
                                    name == StageName::Guided ? shared_guided_seconds : shared_stage_seconds,
                                    keep_going)
                    : run_in_order(run, stage, keep_going);
    if (offered == 0) return failed;

    StageResult& summary =
        result.stages.emplace_back(StageResult{std::string(name_of(name)), run.cases() - before});
    const std::uint64_t excused = run.excused() - excused_before;
    summary.complete = !failed && summary.cases + excused == offered;
    // What it passed over may lie anywhere, and is to be expected.
    if (!summary.complete && terms.pace == Pace::MayBeSlow) return failed;
    for (const Coverage& coverage : stage.covers()) {
        if (excused == 0 && coverage.cases + (failed ? 1 : 0) <= summary.cases && coverage.cases <= unbroken)
            summary.covers.push_back(coverage.phrase);
    }
    if (failed || summary.complete) return failed;
    if (in_shares && in_time()) {
        summary.share_of = offered;
    } else {
        result.remarks.push_back(
            fmt::format("slow on each small input, so the {} stage was cut short after {} of {}",
                        summary.name, with_commas(summary.cases), counted(offered, "case")));
    }
    return failed;
}

}  // namespace

Answered run_stages(AnswerRun& run, const Corpus& corpus, const StageTerms& terms, Progress& progress,
                    Result& result) {
    Answered answered;
    for (const StageName name : names_of_stages(terms.guided)) {
        const std::size_t stages = result.stages.size();
        const Stage& stage = name == StageName::Guided ? *terms.guided : corpus.stage(name);
        if (name == StageName::Large && terms.before_large) terms.before_large();
        answered.failed = run_stage(run, name, stage, terms, progress, result);
        if (name == StageName::Exhaustive && result.stages.size() > stages)
            answered.small_inputs_tried =
                (answered.failed && !terms.in_shares) || result.stages.back().complete;
        if (answered.failed) break;
        if (name == StageName::Written && terms.after_written) terms.after_written();
    }
    result.cases = run.cases();
    result.compared = run.compared();
    return answered;
}

CorpusInspection::CorpusInspection(const Specification& specification, const Corpus& corpus,
                                   const SolutionBuilds& builds, bool in_background, const Stage* guided)
    : outcome_(std::async(in_background ? std::launch::async : std::launch::deferred,
                          [&, guided, stop = stop_.get_token()] {
                              return run_inspections(specification, corpus, guided, builds, stop);
                          })) {}

}  // namespace gridjudge
