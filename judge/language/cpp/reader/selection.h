// Which parts of a file go into the unit of one solution.
#pragma once

#include "language/cpp/reader/rivalry.h"

namespace gridjudge::scanner {

// A file that could be pasted into LeetCode is kept whole, and so is the marked region of one, so that the
// compiler rejects what LeetCode would. Of the rest a solution keeps what it uses, and the initialisers that
// prepare it. Sets all of the unit but the solution's names and refusal.
Unit select_unit(const Outline& outline, const Viewpoint& viewpoint, const Harness& harness);

}  // namespace gridjudge::scanner
