// What tools/standalone.py needs to know of a failure.
#pragma once

#include <nlohmann/json.hpp>

#include "language/code.h"

namespace gridjudge::python {

nlohmann::json repro_request(const Reproduction& failure);

// The comment that the program begins with.
std::string repro_opening(const Reproduction& failure);

}  // namespace gridjudge::python
