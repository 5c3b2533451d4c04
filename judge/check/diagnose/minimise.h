// From a confirmed failure to a small one.
#pragma once

#include "check/diagnose/evidence.h"

namespace gridjudge {

// Where a failure comes only by chance, puts in its place a failing input with more draws. Returns whether it
// did.
bool outdraw_chance(const Specification& specification, Probe& probe, Evidence& evidence);

// Shrinks each input of the sequence while the probe sees the failure. With `search`, also looks among other
// small inputs.
void minimise(const Specification& specification, Probe& probe, bool search, double seconds,
              Evidence& evidence);

}  // namespace gridjudge
