#include "commands/submit.h"

#include <fmt/format.h>

#include "check/execute/stage_run.h"
#include "check/search/guided_stage.h"
#include "check/search/unreached_lines.h"
#include "check/timing/usage.h"

namespace gridjudge {

Result submit(const PreparedProblem& problem, const Solution& solution, const Services& services) {
    Assessment assessment(problem, solution, services, true);
    const Corpus& corpus = problem.corpus();
    corpus.stage(StageName::Written);
    if (!solution.is_reference) corpus.require_sound_oracle();
    if (!assessment.is_built()) return assessment.conclude();
    assessment.note_generated_inputs();
    Result& result = assessment.result();

    GuidedStage guided({problem.specification(), problem.generated(), corpus, *solution.code,
                        assessment.builds(), solution.is_reference},
                       {}, {});
    const bool wants_lines = !solution.verdict_only && solution.variant.empty();
    // Inspections work beside the judged build. What that finds comes first whichever finishes first, so that
    // the verdict does not depend on timing.
    CorpusInspection inspecting(problem.specification(), corpus, assessment.builds(), services.jobs > 1,
                                &guided);
    AnswerRun run(problem.specification(), assessment.builds().judged());
    const bool in_shares = solution.code->is_in_slow_language();
    std::optional<SecondRun> second;
    if (in_shares && services.jobs > 1 && solution.pace == Pace::MustFinish)
        second.emplace(problem.specification(), corpus, assessment.builds().judged());
    StageTerms terms{solution.pace, in_shares, second ? &*second : nullptr, &guided};
    if (services.jobs > 1 && !solution.expected) {
        terms.after_written = [&] { guided.begin_build(); };
        terms.before_large = [&] { guided.begin(wants_lines); };
    }
    const auto [failed, small_inputs_tried] = run_stages(run, corpus, terms, services.progress, result);
    second.reset();
    if (result.cases == 0 && solution.pace == Pace::MustFinish) problem.generated().fail_for_lack_of_inputs();
    if (failed) {
        inspecting.cancel();
        guided.cancel();
    }
    assessment.note_reach(run.reach(), run.excused());
    // Agreeing with itself is no comparison.
    if (problem.is_judged_by_successor())
        result.compared =
            result.stages.front().name == name_of(StageName::Written) ? result.stages.front().cases : 0;
    record_usage(problem.specification(), run, !failed, result);
    run.executor().restart();
    if (failed) return assessment.conclude(failed, !small_inputs_tried);

    for (const Inspection& inspection : solution.code->inspections())
        services.progress.status(fmt::format("{}: checking for {}", solution.name, inspection.looks_for));
    const Inspected inspected = inspecting.wait();
    assessment.note_overflow(inspected.overflow);
    if (inspected.failed || solution.pace == Pace::MayBeSlow)
        return assessment.conclude(inspected.failed, false);
    for (const Inspection* inspection : inspected.incomplete) {
        result.remarks.push_back(fmt::format(
            "the {} was too slow or too large for some of its inputs, which were not checked for {}",
            inspection->name, inspection->looks_for));
    }
    if (wants_lines) result.unreached = guided.unreached();
    std::ranges::move(describe_unreached(result.unreached, solution.code->name()),
                      std::back_inserter(result.remarks));
    return assessment.conclude();
}

}  // namespace gridjudge
