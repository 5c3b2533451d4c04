// From a confirmed failure to a small one.
#pragma once

#include "check/probe.h"
#include "check/trial.h"

namespace gridjudge {

// The earlier inputs that the hit needs in order to fail in a fresh process, as few as could be found,
// followed by its own. Nothing if it does not fail again.
std::optional<Frames> find_failing_sequence(Probe& probe, const Hit& hit, double seconds);

// Shrinks each input of a failing sequence. With `search`, also looks among other small inputs.
Frames shrink_sequence(const Suite& suite, Probe& probe, const Frames& sequence, bool search, double seconds);

}  // namespace gridjudge
