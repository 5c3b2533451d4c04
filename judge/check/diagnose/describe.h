// A diagnosed failure in the form that reports show.
#pragma once

#include "check/diagnose/evidence.h"
#include "check/result.h"

namespace gridjudge {

// What the explanation says, or else `text`, after the place if that is known.
std::string explained(std::string text, const Explanation& explanation);

// May have several lines; empty for a plain wrong answer. `growth_command` is suggested for a timeout
// on a large input, unless it is empty.
std::string message_of(const Problem& problem, const FailedCase& failed, const Evidence& evidence,
                       std::string_view growth_command);

// Whose answer a case expects: "the reference brute.cpp", or "the written case edges.txt:12".
std::string source_of_expected(const Oracle& oracle, const Batch& batch, std::size_t index);

Failure failure_of(const Specification& specification, const FailedCase& failed, const Evidence& evidence);

}  // namespace gridjudge
