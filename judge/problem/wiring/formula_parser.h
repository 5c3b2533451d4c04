// Reading the formulas of provided functions.
#pragma once

#include <span>

#include "value/formula.h"

namespace gridjudge {

// A parameter hides an input of the same name. Throws SyntaxError.
Formula parse_formula(std::string_view text, std::span<const Type> inputs, std::span<const Type> parameters);

}  // namespace gridjudge
