// Where in a program its expressions and statements are. Code that is not understood has no sites.
#pragma once

#include <optional>

#include "language/cpp/mutants/lexemes.h"

namespace gridjudge::mutation {

// A whole statement or expression. Only the body of a lambda puts one inside another.
struct Site {
    enum class Form : std::uint8_t {
        Statement,  // with its `;`
        Condition,
        Value,
        Step,  // an expression in the head of a `for`, whose value is not used
        Size,  // of an array
    };

    Range range;
    Form form = Form::Value;
    bool at_run_time = true;  // so that it can be chosen then
    bool droppable = false;   // a statement that the code compiles without
};

struct Sites {
    std::vector<Site> all;  // each before those inside it
    // For each lexeme, the site whose own it is. The head of a lambda and a declaration have none.
    std::vector<std::optional<std::size_t>> owner;
    std::vector<Range> variable_types;  // of declarations, each with its first name
};

Sites find_sites(const Lexemes& code);

// Whether an operator that follows this lexeme has two operands.
bool ends_operand(const Lexemes& code, std::size_t at);

}  // namespace gridjudge::mutation
