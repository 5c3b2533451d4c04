// The one place where a verdict is decided.
#pragma once

#include <optional>

#include "run/verdict.h"

namespace gridjudge {

// What was found against a solution, or against one of its cases.
struct Findings {
    bool judge_failed = false;  // a reference, generator, checker or tool broke, so nothing else counts
    bool build_failed = false;
    bool faulty_code = false;      // an inspection found an error, which explains whatever else was seen
    std::optional<Verdict> fault;  // what the end of its process amounts to
    bool wrong_answer = false;
};

Verdict decide_verdict(const Findings& findings);

}  // namespace gridjudge
