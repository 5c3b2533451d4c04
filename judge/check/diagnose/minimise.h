// From a confirmed failure to a small one.
#pragma once

#include "check/diagnose/evidence.h"

namespace gridjudge {

// Shrinks each input of the sequence while the probe sees the failure. With `search`, also looks among other
// small inputs.
void minimise(const Specification& specification, Probe& probe, bool search, double seconds,
              Evidence& evidence);

}  // namespace gridjudge
