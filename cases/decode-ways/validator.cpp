// The count of every prefix and suffix fits in an int, so a table of ints may be filled from either end.
#include <gridjudge/v1.h>

namespace {

bool is_letter(char tens, char units) {
    return tens == '1' || (tens == '2' && units <= '6');
}

bool counts_fit(const std::string& s, bool backwards) {
    const int n = std::ssize(s);
    long long previous = 0, current = 1;
    for (int length = 1; length <= n; ++length) {
        const int added = backwards ? n - length : length - 1;
        const int pair_start = backwards ? added : added - 1;
        long long next = s[added] == '0' ? 0 : current;
        if (length > 1 && is_letter(s[pair_start], s[pair_start + 1])) next += previous;
        if (!std::in_range<int>(next)) return false;
        previous = current;
        current = next;
    }
    return true;
}

}  // namespace

bool validate(const std::string& s) {
    return counts_fit(s, false) && counts_fit(s, true);
}
