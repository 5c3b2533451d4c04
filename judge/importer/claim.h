// A claim is a sentence that says something about the input. These readers translate those that are more than
// the formulas and simple kinds of bullet.h, and may use the rules that the draft has so far.
#pragma once

#include "importer/graphs.h"
#include "importer/kinds.h"

namespace gridjudge::importing {

// What a claim is read against, and where its rules go.
struct Setting {
    const Statement& statement;
    const Vocabulary& vocabulary;
    Draft& draft;
    std::vector<GraphParameter> graphs;
};

// Rival readings, the likeliest first. Their formulas are in terms of parameters.
using Readings = std::vector<Reading>;

// Adds the first reading whose every formula can be read and is obeyed by the examples, if there is one.
bool add_first(const Readings& readings, Draft& draft);

// Adds the rules of a bullet or a sentence, and says whether they are all that it asks of the input. If not,
// it may have added those of some clauses.
bool enforce_claim(std::string_view text, const Setting& setting);

// The wording that the readers expect: no `code` marks, no "it is guaranteed that" or "always", "is" for
// "are" and "will be", and "does not" for every denial.
std::string plain_claim(std::string_view text);

// A formula that fails as it is written: `a_i < a_(i+1)`, a rule that skips the first element, a slip.
Readings read_odd_formula(const std::string& claim, const Setting& setting);
// The answer fits, exists, is unique or is bounded.
Readings read_answer_claim(const std::string& claim, const Setting& setting);
// What the task asks for can be done or found, which is to say that the answer exists.
Readings read_goal_claim(const std::string& claim, const Setting& setting);
// When a design class's methods may be called, and with what.
Readings read_call_claim(const std::string& claim, const Setting& setting);
// Trees, cycles, loops and repeated edges, and the kinds of binary tree.
Readings read_graph_claim(const std::string& claim, const Setting& setting);
// What a string starts with, holds or lacks, and its brackets.
Readings read_string_claim(const std::string& claim, const Setting& setting);
// The words of a sentence, and the numbers that are written in a string.
Readings read_word_claim(const std::string& claim, const Setting& setting);
// What values and sizes a number or a sequence may have: markers beside a range, digits, exclusions.
Readings read_number_claim(const std::string& claim, const Setting& setting);
// Times, dates, numbers, paths, expressions and other notations.
Readings read_notation_claim(const std::string& claim, const Setting& setting);
// How values, sequences and neighbours stand to each other.
Readings read_relation_claim(const std::string& claim, const Setting& setting);
// How often values occur.
Readings read_frequency_claim(const std::string& claim, const Setting& setting);
// How many elements have some property.
Readings read_count_claim(const std::string& claim, const Setting& setting);
// A depth, a number of different values, an order between strings, or a comparison in words.
Readings read_measure_claim(const std::string& claim, const Setting& setting);
// A rule under a condition, for some indices only, or on the members of rows that have several forms.
Readings read_conditional_claim(const std::string& whole, const Setting& setting);
// What is said of nodes that arguments point to, of links, and of the classes that LeetCode supplies.
Readings read_linked_claim(const std::string& claim, const Setting& setting);
// What only repeats the rule that add_traversals has added.
Readings read_traversal_claim(const std::string& claim, const Setting& setting);

// The tags, lengths and fixed members of rows that the prose gives several forms: `q[i] = [2, x, 0]`.
void add_tagged_forms(const Setting& setting);
// That arrays which the statement calls traversals list one tree.
void add_traversals(const Setting& setting);

}  // namespace gridjudge::importing
