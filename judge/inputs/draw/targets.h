// A free scalar beside an array is often something to look for in it.
#pragma once

#include "inputs/model/model.h"

namespace gridjudge {

// Makes some of them an element; the sum, difference or product of two; the sum of a stretch, of a subset or
// of a path down a tree; or one more or less than that.
void aim_targets(const Model& model, Random& random, std::vector<Value>& arguments);

// Makes each the last element, or the sum of the last two, which a search from the front finds last.
void aim_at_the_end(const Model& model, Random& random, std::vector<Value>& arguments);

// A precondition on the array replaces what they were aimed at, so this aims some again, also at its ends and
// its greatest element. False if it has changed nothing.
bool aim_at_built_array(const Model& model, Random& random, std::vector<Value>& arguments);

}  // namespace gridjudge
