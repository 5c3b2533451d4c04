#pragma once

#include "value/harness.h"

namespace gridjudge::python {

// A solution whose methods are empty, as LeetCode writes it.
std::string starter_text(const Harness& harness);

}  // namespace gridjudge::python
