// The cases that a solution's own source suggests. docs/search.md has them.
#pragma once

#include "check/cases/generated.h"

namespace gridjudge {

// With the oracle's answers, and the smallest inputs first. They depend on nothing but the arguments. There
// are none under --gen.
std::vector<Batch> source_inputs(const Specification& specification, const GeneratedCases& generated,
                                 const Code& code, bool is_reference);

}  // namespace gridjudge
