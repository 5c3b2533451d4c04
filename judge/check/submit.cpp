#include "check/submit.h"

#include <fmt/core.h>

#include "base/text.h"
#include "check/draws.h"
#include "check/investigate.h"

namespace gridjudge {
namespace {

// A stage of small inputs ends early once the solution itself has worked or slept for this long. An ordinary
// solution needs a tenth of it.
constexpr double small_stage_seconds = 3;
constexpr double checked_stage_seconds = 1.5;
constexpr double checked_large_seconds = 5;

struct CheckedOutcome {
    std::optional<Hit> hit;
    bool complete = true;
};

CheckedOutcome run_checked(const Contestant& contestant, const Corpus& corpus, const std::stop_token& stop) {
    if (!contestant.build(Build::Checked)) return {.complete = false};
    Trial trial(contestant, Build::Checked, stop);
    CheckedOutcome outcome;
    std::uint64_t before = 0;
    for (const StageName name : all_stages) {
        if (stop.stop_requested()) break;
        const Stage& stage = corpus.stage(name);
        const double end = trial.runner().busy_seconds() +
                           (name == StageName::Large ? checked_large_seconds : checked_stage_seconds);
        const std::uint64_t abandoned = trial.abandoned();
        const auto keep_going = [&] {
            const bool within = trial.runner().busy_seconds() < end && trial.abandoned() < abandoned + 3;
            outcome.complete &= within;
            return within;
        };
        trial.renew();
        for (std::size_t i = 0; i < stage.batch_count() && !stop.stop_requested(); ++i) {
            const std::shared_ptr<const Batch> batch = stage.batch(i);
            outcome.hit = trial.run(batch, before, keep_going);
            if (outcome.hit) return outcome;
            before += batch->size();
        }
    }
    outcome.complete &= trial.abandoned() == 0;
    return outcome;
}

std::optional<Hit> run_stage(const Contestant& contestant, Trial& trial, StageName name, const Stage& stage,
                             Result& result) {
    const bool may_be_cut = name == StageName::Exhaustive || name == StageName::Random;
    const std::uint64_t before = trial.cases();
    const double end = trial.runner().busy_seconds() + small_stage_seconds;
    const auto keep_going = [&] {
        contestant.suite().judge().progress.status(fmt::format(
            "{}: {} inputs, {} so far", result.solution, name_of(name), counted(trial.cases(), "case")));
        return !may_be_cut || trial.runner().busy_seconds() < end;
    };
    trial.renew();
    std::optional<Hit> hit;
    std::uint64_t offered = 0;
    for (std::size_t i = 0; i < stage.batch_count() && !hit; ++i) {
        const std::shared_ptr<const Batch> batch = stage.batch(i);
        offered += batch->size();
        hit = trial.run(batch, trial.cases(), keep_going);
    }
    if (offered == 0) return hit;

    StageResult& summary =
        result.stages.emplace_back(StageResult{std::string(name_of(name)), trial.cases() - before});
    summary.complete = !hit && summary.cases == offered;
    for (const auto& [cases, phrase] : stage.covers) {
        const bool in_order = summary.complete || !contestant.entrant().may_be_slow;
        if (in_order && cases + (hit ? 1 : 0) <= summary.cases) summary.covers.push_back(phrase);
    }
    if (!hit && !summary.complete && !contestant.entrant().may_be_slow) {
        result.remarks.push_back(
            fmt::format("slow on each small input, so the {} stage was cut short after {} of {}",
                        summary.name, with_commas(summary.cases), counted(offered, "case")));
    }
    return hit;
}

}  // namespace

Result submit(const Suite& suite, const Corpus& corpus, const Entrant& entrant) {
    const Contestant contestant(suite, entrant, true);
    corpus.stage(StageName::Written);
    if (!entrant.is_reference) corpus.require_sound_reference();
    Result result = contestant.begin_result();
    if (result.verdict == Verdict::CE) return result;
    result.seed = suite.judge().settings.seed;
    for (std::string& remark : suite.remarks()) result.remarks.push_back(std::move(remark));

    // The checked build works beside the fast one. What the fast one finds comes first whichever finishes
    // first, so that the verdict does not depend on timing.
    std::stop_source stop;
    std::future<CheckedOutcome> checked =
        std::async(suite.judge().settings.jobs > 1 ? std::launch::async : std::launch::deferred,
                   [&] { return run_checked(contestant, corpus, stop.get_token()); });
    const std::unique_ptr<std::stop_source, void (*)(std::stop_source*)> stop_on_leaving(
        &stop, [](std::stop_source* source) { source->request_stop(); });

    Trial trial(contestant, Build::Fast);
    std::optional<Hit> hit;
    bool small_inputs_passed = false;
    for (const StageName name : all_stages) {
        hit = run_stage(contestant, trial, name, corpus.stage(name), result);
        if (name == StageName::Exhaustive && !result.stages.empty() &&
            result.stages.back().name == name_of(name)) {
            small_inputs_passed = hit || result.stages.back().complete;
        }
        if (hit) break;
    }
    result.cases = trial.cases();
    result.compared = trial.compared();
    if (result.cases == 0 && !entrant.may_be_slow) fail_for_lack_of_inputs(suite);

    if (hit) {
        stop.request_stop();
        result.verdict = hit->verdict();
    }
    record_usage(contestant, trial, result);
    trial.runner().restart();
    if (!hit) {
        suite.judge().progress.status(result.solution + ": checking for undefined behaviour");
        CheckedOutcome outcome = checked.get();
        hit = std::move(outcome.hit);
        if (!hit && !outcome.complete && !entrant.may_be_slow) {
            result.remarks.emplace_back(
                "the checked build was too slow or too large for some of its inputs, which were not checked "
                "for undefined behaviour");
        }
    }
    if (hit) investigate(contestant, *hit, small_inputs_passed || hit->build == Build::Checked, result);
    return result;
}

}  // namespace gridjudge
