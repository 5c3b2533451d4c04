// Reading the arithmetic in C++ text.
#pragma once

#include "language/arithmetic.h"

namespace gridjudge {

// Any text is accepted. Its own macros are expanded, and every branch of a conditional counts.
Arithmetic arithmetic_of(std::string_view text);

}  // namespace gridjudge
