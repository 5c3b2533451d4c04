// The answer fits in an int.
#include <gridjudge/v1.h>

bool validate(const std::string& s, const std::string& t) {
    constexpr long long too_many = 1LL << 31;
    std::vector<long long> ways(t.size() + 1);
    ways[0] = 1;
    for (const char letter : s) {
        for (std::size_t j = t.size(); j > 0; --j) {
            if (t[j - 1] == letter) ways[j] = std::min(too_many, ways[j] + ways[j - 1]);
        }
    }
    return ways.back() < too_many;
}
