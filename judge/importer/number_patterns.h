// Patterns, as matches() takes them, for numbers that are written out in a string.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace gridjudge::importing {

// The value of a bound such as "-3 * 10^4" or "10^18 - 1", if it is no more than that.
std::optional<std::int64_t> bound_value(std::string_view text);

// The integers of the range, with no leading zeros. Its alternatives are not in brackets.
std::string integer_pattern(std::int64_t low, std::int64_t high);

// The days of these four-digit years, as YYYY-MM-DD.
std::string date_pattern(int first_year, int last_year);

// The days of a year that is no leap year, as MM-DD.
std::string month_day_pattern();

}  // namespace gridjudge::importing
