// A diagnosed failure in the form that reports show.
#pragma once

#include "check/diagnose/evidence.h"
#include "check/result.h"

namespace gridjudge {

// May have several lines; empty for a plain wrong answer.
std::string message_of(const Problem& problem, const FailedCase& failed, const Evidence& evidence);

Failure failure_of(const Specification& specification, const FailedCase& failed, const Evidence& evidence);

}  // namespace gridjudge
