// There are at least k different values, and the k-th most frequent does not tie with the next.
#include <gridjudge/v1.h>

#include <algorithm>

bool validate(const std::vector<int>& nums, int k) {
    std::map<int, int> copies;
    for (const int value : nums) ++copies[value];
    if (k >= std::ssize(copies)) return k == std::ssize(copies);
    std::vector<int> counts;
    counts.reserve(copies.size());
    for (const auto& [value, count] : copies) counts.push_back(count);
    std::ranges::sort(counts, std::greater{});
    return counts[k - 1] > counts[k];
}
