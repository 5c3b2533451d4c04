// The input and the answer of one written case. Every function throws SyntaxError.
#pragma once

#include "problem/case_lines.h"
#include "problem/problem.h"

namespace gridjudge {

struct WrittenArguments {
    Value input;
    std::vector<std::size_t> offsets;  // where each is written; for a design class, its names and its lists
    bool spread = false;               // a blank line or a comment stands between two of them
};

enum class ArgumentNames : std::uint8_t {
    Checked,   // an unknown name passes only where the order of the arguments is beyond doubt
    Advisory,  // an argument under an unknown name is the next one in order
};

// Passes commas, marks, blank lines and comments up to the next thing that is written. Says whether it
// passed a whole line.
bool skip_filler(LiteralScanner& scanner);

// Arguments in order, or as `name = value` in any order, on one line or several.
WrittenArguments read_arguments(const Problem& problem, LiteralScanner& scanner,
                                ArgumentNames names = ArgumentNames::Checked);

// The same from one array.
WrittenArguments read_argument_array(const Problem& problem, LiteralScanner& scanner);

// Also reads `nums = [1,2]` for an answer in place, and `2, nums = [1,2,_]` where the length is returned.
Value read_answer(const Problem& problem, LiteralScanner& scanner, const Value& input);

// Throws if the input breaks a constraint, pointing into `text` at the value to blame.
void require_valid(const Problem& problem, const WrittenArguments& arguments, std::string_view text);

}  // namespace gridjudge
