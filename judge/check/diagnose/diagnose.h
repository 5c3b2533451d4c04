// From the first sight of a failure to all that can be known of it: confirm it, minimise it and explain it.
#pragma once

#include "base/progress.h"
#include "check/diagnose/evidence.h"
#include "check/intake/solution.h"

namespace gridjudge {

enum class Shrinking : std::uint8_t {
    None,
    Descend,  // where small inputs are known to pass, so that looking among them is futile
    Search,
};

Evidence diagnose(const Specification& specification, const Solution& solution, const SolutionBuilds& builds,
                  const FailedCase& failed, Shrinking shrinking, Progress& progress);

// A known-wrong solution failed as it should, on an input of megabytes. Nobody will read it, and unpacked it
// would take more memory than all the rest of `regress`.
bool is_routine_and_huge(const Solution& solution, const Evidence& evidence);

// Whether it is a stack overflow in a language that needs about a second for one.
bool overflows_slowly(const FailedCase& failed);

}  // namespace gridjudge
