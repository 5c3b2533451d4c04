// The generators that a file adds, read without compiling it.
#pragma once

#include "language/language.h"

namespace gridjudge::scanner {

// Follows `generators` and the functions to which it hands its argument. None unless each generator is added
// by a plain statement, with a string literal as its name.
std::optional<std::vector<DeclaredGenerator>> declared_generators(const fs::path& path,
                                                                  const std::vector<fs::path>& folders);

}  // namespace gridjudge::scanner
