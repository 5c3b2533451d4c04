// Values in LeetCode's literal forms.
#pragma once

#include <string>
#include <string_view>

#include "value/literal_scanner.h"
#include "value/value.h"

namespace gridjudge {

inline constexpr int max_nesting = 64;

// One line of compact, valid JSON that LeetCode accepts and parse_literal reads back. A Tuple is the array of
// its arguments. Calls of Tuples are [[names],[argument lists]]; Calls of results are an array with null for
// constructors and void methods. A double that is not finite is the string "nan", "inf" or "-inf". A byte of
// a string that is not UTF-8 is an escape from \uf780 to \uf7ff.
std::string format_literal(const Type& type, const Value& value);
inline void write_literal(std::string& out, const Type& type, const Value& value) {
    type.traits().write(out, type, value);
}

// A whole argument or answer as LeetCode shows it, which for a few types is not JSON.
std::string format_argument(const Type& type, const Value& value);
std::string format_answer(const Type& type, const Value& value);
// Reads either form.
Value read_whole_answer(const Type& type, LiteralScanner& scanner, const Value* input);

// Any bytes as a JSON string.
std::string format_string(std::string_view bytes);

// One literal per argument of an input: a Tuple's parts, or the call names and then their argument lists.
std::vector<std::string> format_arguments(const Type& type, const Value& input);

// Reads the whole text as one value, in the forms above and in those that people paste. The answers of a
// design class need the `input` that they answer. Throws SyntaxError.
Value parse_literal(const Type& type, std::string_view text, const Value* input = nullptr);

// The same for one value inside a longer text: `scanner` moves to its end.
inline Value read_literal(const Type& type, LiteralScanner& scanner, const Value* input = nullptr) {
    return type.traits().read(type, scanner, input);
}

// The two halves of a design-class case: the names give calls that have no arguments yet.
Value read_call_names(const Type& type, LiteralScanner& scanner);
void read_call_arguments(const Type& type, LiteralScanner& scanner, Value& calls);

}  // namespace gridjudge
