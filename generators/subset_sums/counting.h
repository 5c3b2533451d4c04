// Counting the ways to make a sum, for generators whose problems bound that count.
#pragma once

#include <algorithm>
#include <vector>

namespace gridjudge::subset_sums {

// For each sum up to `largest`, the multisets of `values` that make it. Counts stop growing at `cap`.
inline std::vector<long long> multisets_by_sum(const std::vector<int>& values, int largest, long long cap) {
    std::vector<long long> ways(largest + 1);
    ways[0] = 1;
    for (const int value : values) {
        for (int sum = value; sum <= largest; ++sum) ways[sum] = std::min(cap, ways[sum] + ways[sum - value]);
    }
    return ways;
}

// The sums from 1 to `largest` that fewer than `cap` multisets of `values` make, those with the most first.
inline std::vector<int> sums_with_fewer_ways(const std::vector<int>& values, int largest, long long cap) {
    const std::vector<long long> ways = multisets_by_sum(values, largest, cap);
    std::vector<int> sums;
    for (int sum = largest; sum >= 1; --sum) {
        if (ways[sum] < cap) sums.push_back(sum);
    }
    std::ranges::stable_sort(sums, [&](int a, int b) { return ways[a] > ways[b]; });
    return sums;
}

}  // namespace gridjudge::subset_sums
