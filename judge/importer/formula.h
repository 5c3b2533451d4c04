// Working on the text of a constraint, before it is parsed.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace gridjudge::importing {

// `1 <= m, n <= 9` has the links {1}, {m, n}, {9} and two signs. Other text is one link.
struct Chain {
    std::vector<std::vector<std::string>> links;
    std::vector<std::string> signs;
};

Chain split_chain(std::string_view formula);
std::string join_chain(const Chain& chain);

// A name outside quotes that is neither a function nor a member. `Node.val` is one name.
struct NameUse {
    std::string name;
    bool is_index = false;     // it stands inside brackets
    bool is_sequence = false;  // an index or `.length` follows
};

std::string replace_names(std::string_view formula,
                          const std::function<std::string(const NameUse&)>& replacement);
std::vector<NameUse> names_in(std::string_view formula);

// The ways in which statements write signs, lengths and numbers, as the constraint language does.
std::string normalise_notation(std::string_view text);

bool is_word_byte(char letter);
bool is_integer_text(std::string_view text);

}  // namespace gridjudge::importing
