// What a statement says of supplied classes, in the terms of a case's values.
#pragma once

#include "importer/draft.h"
#include "importer/statement.h"

namespace gridjudge::importing {

// In the bullets, `staff[i].id` becomes `staff[i][0]`, and `ridge.get(k)` what that provided method returns.
Statement in_terms_of_case(Statement statement, const Harness& harness);

// Makes known the parameters' names where a case has others, and keeps an id among those of the records that
// are given with it.
void add_linked_rules(Draft& draft);

}  // namespace gridjudge::importing
