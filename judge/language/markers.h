// The comments that editors' LeetCode plugins write into a file.
#pragma once

#include <optional>
#include <string_view>

namespace gridjudge {

// From a marker such as `@lc app=leetcode id=1559`.
std::optional<int> marked_leetcode_number(std::string_view text);

// What stands between these two is what the plugin submits.
bool opens_marked_code(std::string_view comment);
bool closes_marked_code(std::string_view comment);

}  // namespace gridjudge
