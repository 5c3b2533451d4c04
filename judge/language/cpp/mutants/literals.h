// Literals that are slightly wrong.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gridjudge::mutation {

// Of the same type: one less, and with `or_more` one more. A large number, which may be a stand-in for
// infinity, gets a tenth of itself instead of one more.
std::vector<std::string> other_numbers(std::string_view literal, bool or_more);

// `1LL` as `1`.
std::optional<std::string> narrower_number(std::string_view literal);

// A neighbour of a letter or a digit.
std::optional<std::string> other_character(std::string_view literal);

}  // namespace gridjudge::mutation
