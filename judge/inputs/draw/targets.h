// A free scalar beside an array is often something to look for in it.
#pragma once

#include "inputs/model/model.h"

namespace gridjudge {

// Makes some of them an element, or the sum of two.
void aim_targets(const Model& model, Random& random, std::vector<Value>& arguments);

// A precondition on the array replaces what they were aimed at, so this aims some again, also at its ends and
// its greatest element. False if it has changed nothing.
bool aim_at_built_array(const Model& model, Random& random, std::vector<Value>& arguments);

}  // namespace gridjudge
