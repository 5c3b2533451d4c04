// What a statement says outside its constraint bullets.
#pragma once

#include "importer/vocabulary.h"

namespace gridjudge::importing {

// Adds the lengths that the prose gives and the bullets do not: "an m x n matrix", "of length n", the members
// of a tuple. Rows become equally long where the statement speaks of a matrix.
void add_shapes(const Statement& statement, const Vocabulary& vocabulary, Draft& draft);

// Lists sentences that may hold a precondition under `unchecked`. Where one plainly calls a parameter sorted
// or distinct, and the examples agree, that also becomes a constraint.
void heed_warning_signs(const Statement& statement, const Vocabulary& vocabulary, Draft& draft);

// Chooses `compare`, and says so if the problem needs a checker.
void choose_comparison(const Statement& statement, Draft& draft);

}  // namespace gridjudge::importing
