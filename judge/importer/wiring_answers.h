// What the answer is, where it is not simply the result.
#pragma once

#include "importer/wiring.h"

namespace gridjudge::importing {

// Sets `output`, `phrases` and `unchanged`. `structures` are the linked values that the method can reach, by
// their names in `keys`; a returned node is taken to be of the last copy among them, or else of the first.
void choose_answer(const Signature& method, const std::vector<Type>& structures, const Statement& statement,
                   WiringKeys& keys);

}  // namespace gridjudge::importing
