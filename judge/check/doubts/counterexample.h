// From the first failure to the one that is reported: one that as few doubts as possible can touch, minimised
// without letting more in, and on which the reference itself is sound.
#pragma once

#include "check/diagnose/diagnose.h"
#include "check/doubts/doubts.h"
#include "check/settings.h"

namespace gridjudge {

// What a counterexample is chosen by.
struct Inquiry {
    const Specification& specification;
    CaseSettings cases;
    std::function<std::shared_ptr<const Batch>()> examples;  // the written cases that are vouched for
    std::function<std::vector<Trait>()> traits;              // that they share and the rules may have missed
    std::function<const InputSpace&(const std::vector<std::string>& rules)> narrowed_space;
    Shrinking shrinking = Shrinking::Search;
    bool keeps_case = false;     // the user asked for these very cases
    bool in_background = false;  // there is a second job, to build the reference's inspections
};

struct Counterexample {
    FailedCase failed;
    Evidence evidence;
    Weaknesses weaknesses;
    // What it took to find, if it is not the first failure.
    std::uint64_t further_cases = 0;
    std::uint64_t further_compared = 0;
};

// Throws ReferenceError where the fault is the reference's.
Counterexample choose_counterexample(const Inquiry& inquiry, const Solution& solution,
                                     const SolutionBuilds& builds, const FailedCase& first,
                                     Progress& progress);

}  // namespace gridjudge
