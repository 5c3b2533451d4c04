// Small text helpers shared by every module.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gridjudge {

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
