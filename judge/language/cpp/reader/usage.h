// What a solution needs from the rest of its file.
#pragma once

#include "language/cpp/reader/rivalry.h"

namespace gridjudge::scanner {

// For each item, whether the solution uses it, directly or through others. That includes operators that may
// apply, and initialisers that prepare its globals. Uses are found by name, so the answer errs towards yes.
// The items in `also` count as part of the solution.
std::vector<bool> find_used(const Outline& outline, const Viewpoint& viewpoint,
                            const std::vector<std::size_t>& also = {});

}  // namespace gridjudge::scanner
