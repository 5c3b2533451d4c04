// Running a reference for its answers. One that breaks a rule on the answer is left out.
#pragma once

#include "check/oracle/reference.h"

namespace gridjudge {

// What it takes by reference must outlive it.
std::unique_ptr<Answerer> make_reference_answerer(const Reference& reference, const Build& build,
                                                  const Limits& limits,
                                                  std::shared_ptr<SlowInputs> slow_inputs, Hangs& hangs);

}  // namespace gridjudge
