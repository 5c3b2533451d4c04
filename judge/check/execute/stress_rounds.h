// The work of `stress`. It comes in numbered rounds, each with its own inputs and a fresh process, and the
// earliest failure wins. So a seed gives the same failure however many jobs there are.
#pragma once

#include "base/progress.h"
#include "check/cases/corpus.h"
#include "check/execute/answer_run.h"

namespace gridjudge {

struct StressBudget {
    std::optional<double> seconds;
    std::optional<std::uint64_t> cases;  // of all shards together
    Shard shard;
    bool may_add_job = false;  // the jobs have every core, and nobody asked for so many
};

// What is known of one solution across all rounds.
struct StressTally {
    std::uint64_t cases = 0;
    std::uint64_t compared = 0;
    std::uint64_t excused = 0;
    Reach reach;
    std::optional<Explanation> overflow;  // that was forgiven
    std::optional<FailedCase> failed;
    std::uint64_t failed_round = UINT64_MAX;
    std::vector<TimedCall> slowest;
    std::uint64_t peak_kib = 0;
};

// The cases, if any, that a solution is to run after a round. They are not counted. It is called on any
// thread.
using GuidedCases =
    std::function<std::unique_ptr<Stage>(std::size_t solution, std::uint64_t round, const KeepGoing&)>;

std::vector<StressTally> run_stress_rounds(const Specification& specification,
                                           const GeneratedCases& generated,
                                           const std::vector<const SolutionBuilds*>& solutions,
                                           const StressBudget& budget, unsigned jobs, Progress& progress,
                                           const GuidedCases& guided = {});

}  // namespace gridjudge
