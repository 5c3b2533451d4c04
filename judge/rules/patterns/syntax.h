// A regular expression in parsed form.
#pragma once

#include "rules/patterns/automaton.h"

namespace gridjudge::patterns {

struct Term {
    enum class Form : std::uint8_t { Letter, Sequence, Choice, Repeat };
    static constexpr int endless = -1;

    Form form = Form::Sequence;
    Letters letters;          // of which a Letter is any one
    std::vector<Term> parts;  // a Repeat has one
    int least = 0;
    int most = 0;
};

// Throws SyntaxError.
Term parse_pattern(std::string_view pattern);

}  // namespace gridjudge::patterns
