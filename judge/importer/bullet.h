// One constraint bullet, translated.
#pragma once

#include "importer/kinds.h"

namespace gridjudge::importing {

// The formulas are in terms of parameters, but not yet tested. Where only some clauses are understood, the
// reading has those and is not complete.
Reading read_bullet(const Bullet& bullet, const Vocabulary& vocabulary);

// Whether it holds for every input, and not only in the case that the bullet above it names.
bool is_unconditional(const Bullet& bullet);

}  // namespace gridjudge::importing
