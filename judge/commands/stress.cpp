#include "commands/stress.h"

#include <algorithm>
#include <bit>
#include <deque>

#include "check/cases/full_size_stage.h"
#include "check/search/guided_stage.h"
#include "check/timing/usage.h"

namespace gridjudge {
namespace {

// What the source suggests comes early. Searches then come ever more seldom and last ever longer, up to a
// point, which gives them a steady share of the time.
std::unique_ptr<Stage> guided_after(std::uint64_t round, const Shard& shard,
                                    const GuidedStage::Sources& sources, const KeepGoing& keep_going) {
    constexpr std::uint64_t first_search = 6;
    constexpr std::uint64_t most_effort = 16;
    const std::uint64_t turn = round % first_search == 0 ? round / first_search : 0;
    const GuidedStage::Parts parts{
        .source = round == 1 && shard.index == 0,
        .reference = turn == 1 && shard.index == 0,
        .solution = std::has_single_bit(turn) || (turn > 0 && turn % (4 * most_effort) == 0)};
    if (!parts.source && !parts.solution) return nullptr;
    return std::make_unique<GuidedStage>(
        sources, parts,
        SearchTerms{.stream = round * shard.count + shard.index,
                    .effort = std::clamp<std::uint64_t>(turn / 4, 1, most_effort),
                    .keep_going = keep_going});
}

// Inputs that are larger than ordinary ones come early where a size is asked for, and otherwise once the
// rounds have grown to the largest; and after that seldom. No search has such a round.
bool is_full_size_round(std::uint64_t round, const CaseSettings& settings) {
    return round % 120 == (settings.size ? 3 : 19);
}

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
    // The builds that every round needs are made before the clock starts.
    parallel_for(solutions.size() + 1, services.jobs, [&](std::size_t i) {
        if (i == solutions.size()) {
            problem.generated().drawing_generators();
            problem.oracle().answerer();
        } else if (assessments[i].emplace(problem, solutions[i], services, true).is_built()) {
            assessments[i]->builds().inspected();
        }
    });
    std::vector<const SolutionBuilds*> built;
    std::vector<GuidedStage::Sources> sources;
    for (std::size_t i = 0; i < solutions.size(); ++i) {
        if (!assessments[i]->is_built()) continue;
        built.push_back(&assessments[i]->builds());
        sources.push_back({problem.specification(), problem.generated(), problem.corpus(), *solutions[i].code,
                           *built.back(), solutions[i].is_reference});
    }
    const GuidedCases guided = [&](std::size_t which, std::uint64_t round,
                                   const KeepGoing& keep_going) -> std::unique_ptr<Stage> {
        if (is_full_size_round(round, problem.generated().settings()))
            return std::make_unique<FullSizeStage>(problem.oracle(), problem.generated(),
                                                   round * budget.shard.count + budget.shard.index,
                                                   keep_going);
        return guided_after(round, budget.shard, sources[which], keep_going);
    };

    // A job passes from process to process, which leaves its core idle a tenth of the time. One more fills
    // those gaps, unless its processes would take longer to start than that saves.
    const bool adds_job = budget.may_add_job && std::ranges::none_of(built, [](const SolutionBuilds* builds) {
                              return builds->judged().slow_to_start;
                          });
    const Stopwatch clock;
    const std::vector<StressTally> tallies =
        built.empty() ? std::vector<StressTally>{}
                      : run_stress_rounds(problem.specification(), problem.generated(), built, budget,
                                          services.jobs + (adds_job ? 1 : 0), services.progress, guided);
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
