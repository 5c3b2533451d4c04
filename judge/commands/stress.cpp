#include "commands/stress.h"

#include <algorithm>
#include <deque>

#include "check/search/source_inputs.h"
#include "check/timing/usage.h"

namespace gridjudge {
namespace {

Result conclude_stress(const Problem& problem, Assessment& assessment, const StressTally& tally) {
    assessment.note_generated_inputs();
    assessment.note_reach(tally.reach, tally.excused);
    assessment.note_overflow(tally.overflow);
    Result& result = assessment.result();
    // Other jobs may have run on past a failure; counting only up to it keeps the report the same at any -j.
    result.cases = tally.failed ? std::min(tally.failed->case_number, tally.cases) : tally.cases;
    result.compared = std::min(tally.compared, result.cases);
    result.stages.push_back({"stress", result.cases, !tally.failed});
    if (tally.peak_kib > 0) result.peak_kib = tally.peak_kib;
    if (!tally.failed) {
        const Executable judged = assessment.builds().judged();
        record_worst_time(problem, *judged.build->start(judged.limits, {}), tally.slowest, true, result);
    }
    return assessment.conclude(tally.failed);
}

}  // namespace

std::vector<Result> stress(const PreparedProblem& problem, const std::vector<Solution>& solutions,
                           const Services& services, const StressBudget& budget) {
    problem.corpus().require_sound_oracle();
    std::deque<std::optional<Assessment>> assessments(solutions.size());
    // All compiling is done before the clock starts.
    parallel_for(solutions.size() + 1, services.jobs, [&](std::size_t i) {
        if (i == solutions.size()) {
            problem.generated().drawing_generators();
            problem.oracle().answerer();
        } else if (assessments[i].emplace(problem, solutions[i], services, true).is_built()) {
            assessments[i]->builds().inspected();
        }
    });
    std::vector<const SolutionBuilds*> built;
    std::deque<SourceStage> stages;
    std::vector<const Stage*> guided;
    for (std::size_t i = 0; i < solutions.size(); ++i) {
        if (!assessments[i]->is_built()) continue;
        built.push_back(&assessments[i]->builds());
        guided.push_back(
            &stages.emplace_back(problem.specification(), problem.generated(), *solutions[i].code));
    }

    const Stopwatch clock;
    const std::vector<StressTally> tallies =
        built.empty() ? std::vector<StressTally>{}
                      : run_stress_rounds(problem.specification(), problem.generated(), built, budget,
                                          services.jobs, services.progress, guided);
    const double seconds = clock.seconds();

    std::vector<Result> results;
    auto tally = tallies.begin();
    for (auto& assessment : assessments) {
        const bool ran = assessment->builds().judged().build != nullptr;
        if (ran) assessment->result().seconds = seconds;
        results.push_back(ran ? conclude_stress(problem.problem(), *assessment, *tally++)
                              : assessment->conclude());
    }
    return results;
}

}  // namespace gridjudge
