#include "language/cpp/mutants/literals.h"

#include <fmt/format.h>

#include <cctype>
#include <charconv>
#include <cstdint>

#include "base/text.h"

namespace gridjudge::mutation {
namespace {

constexpr int large_number = 1000;

struct WholeNumber {
    std::uint64_t value = 0;
    int base = 10;
    std::string suffix;

    std::string spelled_like(std::uint64_t other) const {
        return base == 10 ? fmt::format("{}{}", other, suffix) : fmt::format("{:#x}{}", other, suffix);
    }
};

std::optional<WholeNumber> read_whole_number(std::string_view literal) {
    const std::string digits = replace_all(literal, "'", "");
    const std::string prefix = ascii_lower(digits.substr(0, 2));
    WholeNumber number{.base = prefix == "0x" ? 16 : prefix == "0b" ? 2 : 10};
    const char* first = digits.data() + (number.base == 10 ? 0 : 2);
    if (number.base == 10 && prefix.size() == 2 && prefix[0] == '0' && prefix[1] >= '0' && prefix[1] <= '7')
        number.base = 8;
    const char* end = digits.data() + digits.size();
    const std::from_chars_result read = std::from_chars(first, end, number.value, number.base);
    number.suffix.assign(read.ptr, end);
    if (read.ec != std::errc() || number.suffix.find_first_not_of("uUlLzZ") != std::string::npos)
        return std::nullopt;
    return number;
}

std::vector<std::string> other_real_numbers(std::string_view literal) {
    const std::string digits = replace_all(literal, "'", "");
    const char* end = digits.data() + digits.size();
    double value = 0;
    const std::from_chars_result read = std::from_chars(digits.data(), end, value);
    const std::string suffix(read.ptr, end);
    if (read.ec != std::errc() || suffix.find_first_not_of("fFlL") != std::string::npos) return {};
    std::string other = fmt::format("{}", value >= large_number ? value / 10 : value + 1);
    if (other.find_first_of(".e") == std::string::npos) other += ".0";
    return {other + suffix};
}

}  // namespace

std::vector<std::string> other_numbers(std::string_view literal, bool or_more) {
    const std::optional<WholeNumber> number = read_whole_number(literal);
    if (!number) return other_real_numbers(literal);
    std::vector<std::string> others;
    if (number->value > 0) others.push_back(number->spelled_like(number->value - 1));
    if (number->value >= large_number) {
        others.push_back(number->spelled_like(number->value / 10));
    } else if (or_more) {
        others.push_back(number->spelled_like(number->value + 1));
    }
    return others;
}

std::optional<std::string> narrower_number(std::string_view literal) {
    std::optional<WholeNumber> number = read_whole_number(literal);
    if (!number || number->value > INT32_MAX) return std::nullopt;
    if (std::erase_if(number->suffix, [](char letter) { return letter == 'l' || letter == 'L'; }) == 0)
        return std::nullopt;
    return number->spelled_like(number->value);
}

std::optional<std::string> other_character(std::string_view literal) {
    if (literal.size() != 3 || literal[0] != '\'' ||
        std::isalnum(static_cast<unsigned char>(literal[1])) == 0)
        return std::nullopt;
    std::string other(literal);
    other[1] = static_cast<char>(other[1] + (contains("zZ9", literal.substr(1, 1)) ? -1 : 1));
    return other;
}

}  // namespace gridjudge::mutation
