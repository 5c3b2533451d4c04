// One solution's way through the pipeline. It is built here, a command runs its choice of cases on it, and
// the first failure comes back here to be diagnosed and saved.
#pragma once

#include "check/diagnose/failure_files.h"
#include "check/doubts/doubts.h"
#include "check/intake/solution.h"

namespace gridjudge {

// What every command is handed.
struct Services {
    Progress& progress;
    const FailureFiles& failure_files;
    unsigned jobs = 1;  // how much to do at once
};

class Assessment {
public:
    // Starts building, where there is a second job to do it. With `inspect`, the inspections' builds too.
    Assessment(const PreparedProblem& problem, const Solution& solution, const Services& services,
               bool inspect);

    // Waits for the judged build. If there is none, all that is left is to conclude.
    bool is_built();
    const SolutionBuilds& builds() const { return builds_; }

    // The command fills in what it ran and measured.
    Result& result() { return result_; }
    // Says that generated inputs were used: their seed, and what was assumed about them.
    void note_generated_inputs();
    // Says how large they got, and on how many a failure was excused.
    void note_reach(const Reach& reach, std::uint64_t excused = 0);
    // Says that an inspection forgave an overflow, if it did.
    void note_overflow(const std::optional<Explanation>& overflow) { grounds_.overflow = overflow; }

    // Gives the verdict and its doubts. `search` is false where small inputs are known to pass.
    Result conclude(const std::optional<FailedCase>& failed = {}, bool search = true);

private:
    void report_failure(const FailedCase& first, bool search);

    const PreparedProblem& problem_;
    const Solution& solution_;
    Services services_;
    SolutionBuilds builds_;
    Result result_;
    Grounds grounds_;
};

// A result that only names the solution.
Result result_for(const PreparedProblem& problem, const Solution& solution);

}  // namespace gridjudge
