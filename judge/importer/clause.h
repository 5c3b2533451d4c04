// A clause of a bullet as a bag of ideas, so that one reading serves any word order and both languages.
#pragma once

#include "importer/lexicon.h"
#include "importer/vocabulary.h"

namespace gridjudge::importing {

struct Term {
    Idea idea = Idea::Unknown;
    std::string text;  // an Interval's lower end
    std::string upper;
};

struct Subject {
    std::string place;  // in terms of parameters
    Type type;          // Void for a defined name, such as `n`
};

struct Clause {
    std::vector<Subject> subjects;  // what it speaks of
    std::vector<Term> terms;        // all the rest, in order
    bool of_nodes = false;          // it speaks of a tree or a linked list

    bool has(Idea idea) const;
    bool has_any(std::initializer_list<Idea> ideas) const;
    // Whether it says nothing beyond these ideas and those that any kind allows: "is", "has", "each",
    // "elements" and "values". This is what keeps a condition or an exception from being overlooked.
    bool within(std::initializer_list<Idea> ideas, std::initializer_list<Idea> more = {}) const;
    std::vector<std::string> texts_of(Idea idea) const;
};

// `text` is in normalised notation, with or without `code` marks.
Clause read_clause(std::string_view text, const Vocabulary& vocabulary);

// The named subjects, or else what words such as "the edges", "the nodes" or "the array" can only mean.
std::vector<Subject> subjects_or_implied(const Clause& clause, const Vocabulary& vocabulary);

}  // namespace gridjudge::importing
