// The fast path of checking. Nearly every rule holds all of a sequence's cells, or all its rows' lengths, to
// one bound or set, and nearly every input obeys.
#pragma once

#include "rules/evaluation.h"

namespace gridjudge {

// Nothing if the rule has no such form.
std::optional<Sweep> plan_sweep(const Rule& rule);

// With the loops outside the rule's sweep at `bindings.index`: true if the rule holds throughout the others.
// False says nothing.
bool sweep_passes(const Rule& rule, const Bindings& bindings);

}  // namespace gridjudge
