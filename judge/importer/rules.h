// Adding constraints to a draft, each tested by the constraint parser and against the examples.
#pragma once

#include "importer/draft.h"

namespace gridjudge::importing {

enum class Admission : std::uint8_t { Added, Unreadable, Contradicted };

// In a design class, each method gets the part of the formula that speaks of its parameters. Nothing changes
// unless the answer is Added.
Admission add_rule(Draft& draft, const std::string& formula);

// Adds those comparisons of a rejected formula that can be read and that the examples obey, and says whether
// there were any. A whole number that they pass
// by one, as a root's parent -1 does, moves by one.
bool salvage_rule(Draft& draft, const std::string& formula);

// Whether some rule so far has this text in it.
bool rules_mention(const Draft& draft, std::string_view text);

}  // namespace gridjudge::importing
