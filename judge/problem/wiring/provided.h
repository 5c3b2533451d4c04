// Reading a [[provided]] table.
#pragma once

#include "value/wiring.h"

namespace gridjudge {

// `inputs` are the case's values. Throws WiringError.
Provided read_provided(const WiringKeys::Provided& keys, const std::vector<Type>& inputs);

}  // namespace gridjudge
