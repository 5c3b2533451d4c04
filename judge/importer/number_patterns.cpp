#include "importer/number_patterns.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>
#include <cmath>
#include <map>

#include "importer/pattern.h"

namespace gridjudge::importing {
namespace {

std::string digit_class(char first, char last) {
    return first == last ? std::string(1, first) : fmt::format("[{}-{}]", first, last);
}

std::string any_digits(std::size_t count) {
    return count == 0 ? "" : count == 1 ? "[0-9]" : fmt::format("[0-9]{{{}}}", count);
}

// The numerals from `low` to `high`, which are equally long, each with `prefix` in front.
void add_numerals(const std::string& prefix, const std::string& low, const std::string& high,
                  std::vector<std::string>& parts) {
    if (low == high) return parts.push_back(prefix + low);
    if (low[0] == high[0]) return add_numerals(prefix + low[0], low.substr(1), high.substr(1), parts);
    const std::string zeros(low.size() - 1, '0'), nines(low.size() - 1, '9');
    char first = low[0], last = high[0];
    if (!low.ends_with(zeros)) add_numerals(prefix + first++, low.substr(1), nines, parts);
    if (!high.ends_with(nines)) add_numerals(prefix + last--, zeros, high.substr(1), parts);
    if (first <= last) parts.push_back(prefix + digit_class(first, last) + any_digits(zeros.size()));
}

std::string natural_pattern(std::int64_t low, std::int64_t high) {
    std::vector<std::string> parts;
    std::string from = std::to_string(low);
    const std::string to = std::to_string(high);
    if (from == "0") {
        parts.emplace_back("0");
        if (to == "0") return "0";
        from = "1";
    }
    // Every length that is wholly in the range shares one alternative.
    const std::size_t whole = to == std::string(to.size(), '9') ? to.size() : to.size() - 1;
    const auto next_length = [](std::size_t digits) { return "1" + std::string(digits, '0'); };
    if (from != next_length(from.size() - 1) && from.size() < to.size()) {
        add_numerals("", from, std::string(from.size(), '9'), parts);
        from = next_length(from.size());
    }
    if (from == next_length(from.size() - 1) && from.size() < whole) {
        parts.push_back(fmt::format("[1-9][0-9]{{{},{}}}", from.size() - 1, whole - 1));
        from = next_length(whole);
    } else if (from.size() < to.size()) {
        add_numerals("", from, std::string(from.size(), '9'), parts);
        from = next_length(from.size());
    }
    if (from.size() == to.size()) add_numerals("", from, to, parts);
    return fmt::format("{}", fmt::join(parts, "|"));
}

}  // namespace

std::optional<std::int64_t> bound_value(std::string_view text) {
    static const Pattern bound(
        R"( *(-?) *(?:(\d{1,9}) *\* *)?(\d{1,18})(?:\^(\d\d?))? *(?:([-+]) *(\d{1,9}))? *)");
    std::string minus, factor, base, exponent, sign, offset;
    if (!bound.match(text, &minus, &factor, &base, &exponent, &sign, &offset)) return std::nullopt;
    long double value = factor.empty() ? 1 : std::stold(factor);
    for (int times = exponent.empty() ? 1 : std::stoi(exponent); times > 0; --times)
        value *= std::stold(base);
    if (!minus.empty()) value = -value;
    if (!sign.empty()) value += std::stold(sign + offset);
    return std::abs(value) < 9e18L ? std::optional(static_cast<std::int64_t>(value)) : std::nullopt;
}

std::string integer_pattern(std::int64_t low, std::int64_t high) {
    if (low >= 0) return natural_pattern(low, high);
    const std::string negative = fmt::format("-({})", natural_pattern(high < 0 ? -high : 1, -low));
    return high < 0 ? negative : negative + "|" + natural_pattern(0, high);
}

std::string month_day_pattern() {
    return "(0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31";
}

std::string date_pattern(int first_year, int last_year) {
    std::map<int, std::string> leap_digits;  // by decade
    for (int year = first_year; year <= last_year; ++year) {
        if (std::chrono::year(year).is_leap()) leap_digits[year / 10] += std::to_string(year % 10);
    }
    std::string text = fmt::format("({})-({})", integer_pattern(first_year, last_year), month_day_pattern());
    std::vector<std::string> decades;
    decades.reserve(leap_digits.size());
    for (const auto& [decade, digits] : leap_digits) decades.push_back(fmt::format("{}[{}]", decade, digits));
    return decades.empty() ? text : fmt::format("{}|({})-02-29", text, fmt::join(decades, "|"));
}

}  // namespace gridjudge::importing
