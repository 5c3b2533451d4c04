// Giving a method the functions and objects that LeetCode provides.
#pragma once

#include "importer/case_layout.h"
#include "importer/wiring.h"

namespace gridjudge::importing {

// Finds the known APIs that the method uses, claims their values in `layout`, and adds them to `keys` with
// the statement's limits on calls. Their rules and notes go to `chosen`. If no case is listed, their values
// are added to the layout.
void provide_apis(const Signature& method, const Evidence& evidence, bool is_listed, CaseLayout& layout,
                  WiringKeys& keys, ChosenWiring& chosen);

}  // namespace gridjudge::importing
