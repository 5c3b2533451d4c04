// What the programs that show a failure without the judge have in common, in any language.
#pragma once

#include "language/code.h"

namespace gridjudge {

// An argument to a line, and a grid's rows likewise.
std::string input_text(const Reproduction& failure);

// Each line begins with `mark`. It has the heading, the `command` that runs the program, and `lead` before
// the input.
std::string opening_comment(const Reproduction& failure, std::string_view mark, std::string_view command,
                            std::string_view lead);

// Packed as a solution's program reads it.
wire::Bytes program_input(const Problem& problem, const Value& input);

}  // namespace gridjudge
