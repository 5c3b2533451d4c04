// Which practice problem a file solves. Their methods have common names (`search`, `merge`, `isValid`), so
// the method alone is weak evidence, and no answer is better than a wrong one.
#pragma once

#include <span>

#include "problem/matching/clues.h"

namespace gridjudge {

// `namesakes` compete like the problems, but are never the result.
Match match_practice(const Clues& clues, std::span<const ProblemHeading> problems,
                     std::span<const ProblemHeading> namesakes);

}  // namespace gridjudge
