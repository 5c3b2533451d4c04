// Any palindrome in `s` that is as long as the expected one.
#include <gridjudge/v1.h>

bool check(const std::string& s, const std::string& expected, const std::string& actual) {
    return actual.size() == expected.size() && std::equal(actual.begin(), actual.end(), actual.rbegin()) &&
           s.find(actual) != std::string::npos;
}
