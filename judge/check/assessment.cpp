#include "check/assessment.h"

#include <algorithm>

#include "check/diagnose/describe.h"
#include "check/diagnose/diagnose.h"

namespace gridjudge {
namespace {

SolutionBuilds::Start builds_to_start(unsigned jobs, bool inspect) {
    using Start = SolutionBuilds::Start;
    return jobs == 1 ? Start::None : inspect ? Start::All : Start::Judged;
}

}  // namespace

Assessment::Assessment(const PreparedProblem& problem, const Solution& solution, const Services& services,
                       bool inspect)
    : problem_(problem),
      solution_(solution),
      services_(services),
      builds_(problem.problem(), *solution.code, problem.specification().limits, solution.pace,
              builds_to_start(services.jobs, inspect)),
      result_(result_for(problem, solution)) {}

bool Assessment::is_built() {
    services_.progress.status(solution_.name + ": compiling");
    return builds_.judged().build != nullptr;
}

void Assessment::note_generated_inputs() {
    result_.seed = problem_.generated().settings().seed;
    std::ranges::move(problem_.remarks(), std::back_inserter(result_.remarks));
}

Result Assessment::conclude(const std::optional<FailedCase>& failed, bool search) {
    if (!failed) {
        result_.verdict = decide_verdict({.build_failed = !builds_.judged().build});
        result_.message = builds_.error();
        return std::move(result_);
    }
    const Specification& specification = problem_.specification();
    const Evidence evidence =
        diagnose(specification, solution_, builds_, *failed, search, services_.progress);
    result_.verdict = evidence.verdict();
    const std::string growth_command =
        result_.growth ? "" : services_.failure_files.command_for("bench", solution_.name, "--growth");
    result_.message = message_of(specification.problem, *failed, evidence, growth_command);
    std::ranges::copy(evidence.remarks, std::back_inserter(result_.remarks));
    if (is_routine_and_huge(solution_, evidence)) {
        result_.remarks.push_back("caught by " +
                                  describe_input(specification.problem, evidence.input(), failed->origin()));
        return std::move(result_);
    }
    result_.failure = failure_of(specification, *failed, evidence);
    result_.checker = problem_.oracle().checker();
    if (!result_.ok()) services_.failure_files.save_failure(problem_, result_);
    return std::move(result_);
}

Result result_for(const PreparedProblem& problem, const Solution& solution) {
    return {.problem = problem.shared_problem(),
            .solution = solution.name,
            .variant = solution.variant,
            .expected_verdict = solution.expected,
            .remarks = solution.code->remarks(),
            .code = solution.code};
}

}  // namespace gridjudge
