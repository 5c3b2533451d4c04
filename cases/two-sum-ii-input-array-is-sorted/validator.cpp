// Exactly one pair adds up to the target.
#include <gridjudge/v1.h>

#include <algorithm>

bool validate(const std::vector<int>& numbers, int target) {
    long long pairs = 0;
    for (auto first = numbers.begin(); first != numbers.end(); ++first) {
        const auto [from, to] = std::equal_range(first + 1, numbers.end(), target - *first);
        pairs += to - from;
    }
    return pairs == 1;
}
