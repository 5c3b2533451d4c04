// A statement's examples as cases.
#pragma once

#include "importer/draft.h"
#include "importer/record.h"
#include "importer/statement.h"

namespace gridjudge::importing {

struct ExampleText {
    std::string input;
    std::optional<std::string> output;  // and whatever follows it
};

std::vector<ExampleText> example_texts(const Statement& statement);

// What the first example with named values lists, or else the record. Empty if neither says.
std::vector<ListedValue> listed_values(const std::vector<ExampleText>& texts, const Record& record);

// Settles where the answer is, then reads the examples into the draft. One that cannot be read is reported
// and left out. Throws Error if there are examples but none can be read, or if they have more arguments than
// the harness: LeetCode then judges through a driver that is not known.
void read_examples(const Statement& statement, const Record& record, Draft& draft);

}  // namespace gridjudge::importing
