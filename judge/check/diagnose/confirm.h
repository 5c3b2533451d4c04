// Whether a failure happens again in a fresh process, and what it needs in order to.
#pragma once

#include "check/diagnose/evidence.h"

namespace gridjudge {

// Asks the oracle afresh about a wrong answer's expected one. Throws JudgeError if it contradicts itself,
// unless the solution `is_reference`: then that is the very failure.
void confirm_expected(const Specification& specification, const FailedCase& failed, bool is_reference,
                      Evidence& evidence);

// Runs the case alone, and if it passes so, after as few of the earlier ones as it needs. False if it does
// not fail again.
bool confirm_failure(const Specification& specification, Probe& probe, const FailedCase& failed,
                     Evidence& evidence);

}  // namespace gridjudge
