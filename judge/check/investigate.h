// From the first sight of a failure to a verdict: confirm it alone, shrink it, explain it and save it.
#pragma once

#include "check/trial.h"

namespace gridjudge {

// Sets the result's verdict, message and failure. `small_inputs_passed` says that searching them again is
// futile.
void investigate(const Contestant& contestant, const Hit& hit, bool small_inputs_passed, Result& result);

// Writes the result's failure to a case file, and with --keep to the problem's regressions.
void save_failure(const Suite& suite, Result& result);

}  // namespace gridjudge
