// What is known of a failure, which each step of a diagnosis improves.
#pragma once

#include "check/diagnose/probe.h"
#include "check/execute/case_run.h"

namespace gridjudge {

// An input under this size is quick to run in any build, unless the code never ends.
inline constexpr std::size_t small_input_bytes = 4096;
// A longer sequence is neither minimised nor shown.
inline constexpr std::size_t longest_shown_sequence = 300;

struct Evidence {
    explicit Evidence(const FailedCase& failed)
        : sequence(Frames::of(failed.input())),
          seen{failed.fault, wire::Bytes(failed.expected()), failed.actual},
          faulty_code(failed.executable.inspection != nullptr) {}

    std::string_view input() const { return sequence[sequence.size() - 1]; }

    Verdict verdict() const { return verdict_of_failure(seen.fault, faulty_code); }

    Frames sequence;  // inputs for a fresh process, of which the last fails
    Observation seen;
    bool faulty_code;  // an inspection found the cause
    Explanation explanation;
    bool repeats = true;
    bool oracle_agrees = true;  // with the expected answer; only then can other inputs be tried
    std::vector<std::string> remarks;
};

}  // namespace gridjudge
