// A statement's rules as constraints.
#pragma once

#include "importer/draft.h"
#include "importer/statement.h"

namespace gridjudge::importing {

// Needs the draft's examples, and leaves them all valid. Each bullet is enforced in full or listed under
// `unchecked`.
void translate_statement(const Statement& statement, Draft& draft);

// Finds pairs of parameters that the constraints keep inside a grid.
void find_points(Problem& problem);

}  // namespace gridjudge::importing
