// The words and symbols of a constraint.
#pragma once

#include <string>
#include <vector>

#include "rules/rule.h"

namespace gridjudge {

struct RuleToken {
    enum class Form : std::uint8_t { Integer, Real, Character, Word, Name, Symbol, End };

    Form form = Form::End;
    std::string text;  // a Word's characters; a Symbol in its ASCII spelling
    Number number = 0;
    std::size_t offset = 0;
    std::string quoted;  // between the quotes of a Word or Character, with its backslashes

    bool is(std::string_view symbol) const {
        return (form == Form::Symbol || form == Form::Name) && text == symbol;
    }
};

// Ends with an End token. Throws SyntaxError.
std::vector<RuleToken> tokenize_rule(std::string_view text);

}  // namespace gridjudge
