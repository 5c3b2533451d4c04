// The mutants of a C++ solution. lexemes.h, sites.h, edits.h and schema.h are the steps from its text to
// them.
#pragma once

#include "language/cpp/compiler.h"
#include "language/mutants.h"

namespace gridjudge {

// The compiler must outlive them.
std::shared_ptr<const Mutants> mutants_of(Compiler& compiler, std::shared_ptr<const Unit> unit);

}  // namespace gridjudge
