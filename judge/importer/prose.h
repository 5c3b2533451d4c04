// What a statement says outside its constraint bullets.
#pragma once

#include "importer/claim.h"

namespace gridjudge::importing {

// Adds the lengths that the prose gives and the bullets do not: "an m x n matrix", "of length n", the members
// of a tuple. Rows become equally long where the statement speaks of a matrix.
void add_shapes(const Statement& statement, const Vocabulary& vocabulary, Draft& draft);

// Whether a rule equates the length of `place`, which is a parameter or its "[*]", with something.
bool has_exact_length(const Draft& draft, const std::string& place);

// Makes trees of the graphs that the prose calls so, if the examples are trees.
void add_trees(const Setting& setting);

// Enforces what a phrase such as "a sorted array `a` of distinct integers" says of its parameters. False if
// it says something that is still no rule.
bool enforce_description(const std::string& phrase, const Setting& setting);

// Puts a grid's markers in the corners that the prose names, and allows one start and one goal.
void add_markers(const Setting& setting);

// Each sentence that restricts the input is enforced, or else listed under `unchecked`.
void add_prose_rules(const Setting& setting);

// Makes an order strict where it is called "increasing" or "decreasing" and the examples have no ties, or
// where the values are distinct.
void settle_orders(const Setting& setting);

// Gives each string that has no alphabet the examples' characters, and the ranges of them that the prose
// names.
void add_missing_alphabets(const Statement& statement, Draft& draft);

// Chooses `compare`, `tolerance` and `answers`.
void choose_comparison(const Statement& statement, Draft& draft);

}  // namespace gridjudge::importing
