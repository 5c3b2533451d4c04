#include "commands/audit.h"

#include "base/error.h"
#include "base/text.h"
#include "commands/kill.h"
#include "commands/stress.h"

namespace gridjudge {
namespace {

// They share their inputs and the reference's answers, but each holds processes of its own meanwhile.
constexpr std::size_t searched_together = 24;

// Passes on the status of a search, and none of its notices, which the report makes needless.
class SearchProgress : public Progress {
public:
    SearchProgress(Progress& progress, std::string lead) : progress_(progress), lead_(std::move(lead)) {}

    void status(const std::string& text) override { progress_.status(lead_ + text); }

private:
    Progress& progress_;
    std::string lead_;
};

void search_longer(const PreparedProblem& problem, const std::vector<Solution>& mutants,
                   const Services& services, std::uint64_t cases, std::vector<Survivor>& survivors) {
    for (std::size_t first = 0; first < mutants.size(); first += searched_together) {
        const std::size_t end = std::min(mutants.size(), first + searched_together);
        SearchProgress progress(
            services.progress,
            fmt::format("searching survivors {} to {} of {}: ", first + 1, end, mutants.size()));
        const std::vector<Solution> some(&mutants[first], mutants.data() + end);
        std::vector<Result> results =
            stress(problem, some, {progress, services.failure_files, services.jobs}, {.cases = cases});
        for (std::size_t i = 0; i < results.size(); ++i) survivors[first + i].search = std::move(results[i]);
    }
}

}  // namespace

Audit audit(const PreparedProblem& problem, const std::vector<Solution>& solutions, const Services& services,
            const AuditBudget& budget) {
    Trial trial = kill_mutants(problem, solutions, budget.mutants, services);
    if (trial.set.possible == 0)
        throw Error("the C++ variants of {} have no operator, constant or statement to mutate",
                    problem.problem().slug);
    Audit found{.problem = problem.shared_problem(),
                .seed = problem.generated().settings().seed,
                .possible = trial.set.possible,
                .tried = trial.fates.size(),
                .doubts = std::move(trial.doubts)};
    for (const Solution& solution : solutions) found.variants.push_back({solution.variant});

    std::vector<Solution> surviving;
    for (std::size_t i = 0; i < trial.fates.size(); ++i) {
        const Fate& fate = trial.fates[i];
        const Mutant& mutant = trial.set.mutants[i];
        AuditedVariant& variant = found.variants[mutant.parent];
        if (!fate.compiles) {
            ++found.uncompiled;
        } else if (!fate.trouble.empty()) {
            found.remarks.push_back(fmt::format("{} got no verdict, and is not counted: {}",
                                                solution_of(mutant).name, fate.trouble));
        } else if (fate.kill) {
            variant.counts.add(
                {.mutants = 1, .killed_by_written = fate.kill->by_written ? 1U : 0U, .killed = 1});
        } else {
            variant.counts.add({.mutants = 1});
            found.survivors.push_back({variant.name, mutant.mutation});
            surviving.push_back(solution_of(mutant));
        }
    }
    search_longer(problem, surviving, services, budget.cases, found.survivors);
    return found;
}

}  // namespace gridjudge
