// Each letter in use once, in an order that sorts the words; or nothing where there is no such order.
#include <gridjudge/v1.h>

bool check(const std::vector<std::string>& words, const std::string& expected, const std::string& actual) {
    if (expected.empty()) return actual.empty();
    if (!std::ranges::is_permutation(actual, expected)) return false;
    const auto letter_before = [&](char a, char b) { return actual.find(a) < actual.find(b); };
    return std::ranges::is_sorted(words, [&](const std::string& a, const std::string& b) {
        return std::ranges::lexicographical_compare(a, b, letter_before);
    });
}
