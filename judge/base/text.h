// Small text helpers shared by every module.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gridjudge {

// UTF-8 with "\n" line ends and no byte-order mark. The mark gives the encoding, which is otherwise UTF-8.
// Bytes that do not fit it, such as those of a GBK comment, become U+FFFD; lines keep their numbers.
std::string decode_text(std::string bytes);

// Whether decoded text has lost characters, or has the zeros of UTF-16 without a mark. A comment may;
// anywhere else a reader reports `damaged_text`.
bool is_damaged(std::string_view text);
inline constexpr const char* damaged_text =
    "this is neither UTF-8 nor UTF-16 with a byte-order mark; save the file as UTF-8";

// One character of UTF-8. A byte that starts no valid sequence has `size` 0, and itself as `code`.
struct Character {
    char32_t code = 0;
    std::size_t size = 0;
};

Character first_character(std::string_view text);
void append_character(std::string& text, char32_t code);

std::string_view trim(std::string_view text);

// Without their line ends. A final line end adds no empty line.
std::vector<std::string_view> split_lines(std::string_view text);

std::string ascii_lower(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

// 1234567 as "1,234,567".
std::string with_commas(std::uint64_t number);

// "1 case", "1,204 cases".
std::string counted(std::uint64_t number, std::string_view noun);

// "; did you mean 'x'?" for the closest of `names`, or nothing if none is close.
std::string did_you_mean(std::string_view typed, const std::vector<std::string>& names);

// The word as it must be typed in a POSIX shell.
std::string shell_quote(std::string_view word);

}  // namespace gridjudge
