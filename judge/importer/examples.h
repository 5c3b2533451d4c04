// A statement's examples as cases.
#pragma once

#include "importer/draft.h"
#include "importer/record.h"
#include "importer/statement.h"

namespace gridjudge::importing {

// Settles where the answer is, then reads the examples into the draft. One that cannot be read is reported
// and left out. Throws Error if there are examples but none can be read, or if they have more arguments than
// the signature: LeetCode then judges through a driver of its own.
void read_examples(const Statement& statement, const Record& record, Draft& draft);

}  // namespace gridjudge::importing
