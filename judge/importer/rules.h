// Adding constraints to a draft, each tested by the constraint parser and against the examples.
#pragma once

#include "importer/draft.h"
#include "importer/pattern.h"

namespace gridjudge::importing {

enum class Admission : std::uint8_t { Added, Unreadable, Contradicted };

// In a design class, each method gets the part of the formula that speaks of its parameters. Nothing changes
// unless the answer is Added.
// If `methods` has any, only they get it.
Admission add_rule(Draft& draft, const std::string& formula, const std::vector<std::size_t>& methods = {});

// Takes out the rule of the first method that has exactly this text, and says whether there was one.
bool remove_rule(Draft& draft, const std::string& text);

// Adds those comparisons of a rejected formula that can be read and that the examples obey, and says whether
// there were any. A whole number that they pass
// by one, as a root's parent -1 does, moves by one.
bool salvage_rule(Draft& draft, const std::string& formula);

// Whether the pattern is found in some rule so far.
bool any_rule(const Draft& draft, const Pattern& pattern);

// Whether some rule so far has this text in it.
bool rules_mention(const Draft& draft, std::string_view text);

}  // namespace gridjudge::importing
