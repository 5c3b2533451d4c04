// The kinds of thing that a bullet says in words, each translated into constraints.
#pragma once

#include "importer/clause.h"

namespace gridjudge::importing {

struct Reading {
    std::vector<std::string> formulas;  // their names may still need Vocabulary::resolve
    bool complete = true;               // false if they say less than the words
    std::vector<std::size_t> methods;   // of a design class, if the formulas are about these alone
};

using MaybeReading = std::optional<Reading>;

// Node counts, call limits, sums, "at least one", parity and ranges.
MaybeReading read_quantity(const Clause& clause, const Vocabulary& vocabulary);

// Unique, sorted, permutation, equal lengths, and the spacing of a string.
MaybeReading read_arrangement(const Clause& clause, const Vocabulary& vocabulary);

// "Consists of" and "is either".
MaybeReading read_members(const Clause& clause, const Vocabulary& vocabulary);

// The characters of a phrase such as "digits and '_'"; none if it says anything else.
std::set<unsigned char> characters_named(const Clause& clause, const Vocabulary& vocabulary);

// "{'0'..'9', '_'}" for these characters.
std::string character_set(const std::set<unsigned char>& members);

// "2^0, 2^1, ..." as far as an int holds them, each followed by `suffix`.
std::string powers_of_two(std::string_view suffix = "");

// The two ends of "[a, b]", "between a and b" or "from a to b", if the clause has no other value.
std::optional<std::pair<std::string, std::string>> range_in(const Clause& clause);

}  // namespace gridjudge::importing
