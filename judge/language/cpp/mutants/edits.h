// The mistakes that can be put into a program.
#pragma once

#include "language/cpp/mutants/sites.h"

namespace gridjudge::mutation {

struct Edit {
    std::string_view kind;  // as in Mutation
    Range bytes;
    std::string text;                 // that replaces them
    std::optional<std::size_t> site;  // that holds them, if the edit can be chosen at run time
};

// In the order of the text.
std::vector<Edit> find_edits(const Lexemes& code, const Sites& sites);

// These bytes of `text`, with an edit that lies within them. No line changes its number.
std::string with_edit(std::string_view text, Range bytes, const Edit& edit);

}  // namespace gridjudge::mutation
