// Counterexamples as case files: in the cache, and with --keep among the problem's regressions.
#pragma once

#include "check/prepared_problem.h"
#include "check/result.h"

namespace gridjudge {

class FailureFiles {
public:
    FailureFiles(Cache& cache, FailureSettings settings) : cache_(cache), settings_(std::move(settings)) {}

    // Saves the result's failure, and says in it where it is and how to run it again.
    void save_failure(const PreparedProblem& problem, Result& result) const;
    // Saves it in `out`, or in the cache if that is empty, and keeps it if the solution `passed`. Returns the
    // place to show.
    std::string save_slow_input(const PreparedProblem& problem, const std::string& solution,
                                const Batch& input, const fs::path& out, bool passed) const;

    // A shell command that judges the solution on the same terms as this one does; empty if none can.
    std::string command_for(std::string_view verb, const Problem& problem, const std::string& solution,
                            std::string_view flags) const;

private:
    Cache& cache_;
    FailureSettings settings_;
};

}  // namespace gridjudge
