// Arrays in which each element is the longest jump forward from its index.
#pragma once

#include <algorithm>
#include <vector>

#include "gridjudge/v1.h"

namespace gridjudge::jumps {

using v1::Random;

// The last index can be reached, often only just. No element is above `longest`.
inline std::vector<int> passable(Random& random, int length, int longest) {
    const int usual = std::min(longest, random.pick({1, 2, 4, length / 20 + 1, length / 3 + 1, longest}));
    const int zero_percent = random.pick({0, 30, 70, 98});
    std::vector<int> nums(length);
    for (int& jump : nums) jump = random.percent(zero_percent) ? 0 : random.between(0, usual);
    int reach = 0;
    for (int i = 0; i + 1 < length; ++i) {
        reach = std::max(reach, i + nums[i]);
        if (reach > i) continue;
        const int from = random.between(std::max(0, i + 1 - usual), i);
        reach = std::min(i + random.between(1, usual), from + usual);
        nums[from] = reach - from;
    }
    return nums;
}

// Shortens the jumps that pass the index `wall`, so that they land on it.
inline void stop_at(std::vector<int>& nums, int wall) {
    for (int i = 0; i <= wall; ++i) nums[i] = std::min(nums[i], wall - i);
}

// Every jump is as long as it can be without passing the last index but one, from which the jump is `last`.
inline std::vector<int> funnel(int length, int longest, int last) {
    std::vector<int> nums(length, longest);
    if (length < 2) return nums;
    stop_at(nums, length - 2);
    nums[length - 2] = last;
    return nums;
}

}  // namespace gridjudge::jumps
