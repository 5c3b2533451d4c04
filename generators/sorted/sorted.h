// Sorted arrays, and the targets that a search in one can go wrong on.
#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include "gridjudge/v1.h"

namespace gridjudge::sorted {

using v1::Random;
using Search = std::tuple<std::vector<int>, int>;  // the array and the target

// `length` sorted values from `-largest` to `largest`, in a window that is often narrow, so that they repeat.
inline std::vector<int> values(Random& random, int length, int largest) {
    const int width = std::min(2 * largest, random.pick({1, 3, length / 3, 2 * length, 2 * largest}));
    const int anywhere = random.between(-largest, largest - width);
    const int low = random.pick({-largest, -width / 2, anywhere, largest - width});
    std::vector<int> nums(length);
    for (int& value : nums) value = random.between(low, low + width);
    std::ranges::sort(nums);
    return nums;
}

// The same without repeats. The range must hold `length` values.
inline std::vector<int> distinct_values(Random& random, int length, int largest) {
    std::vector<int> nums = values(random, length, largest - length / 2);
    for (int i = 0; i < length; ++i) nums[i] += i - length / 2;
    return nums;
}

// By turns the last element of `nums`, the first, any other, and the numbers beside those.
inline int target(Random& random, const std::vector<int>& nums, int largest, int turn) {
    const int any = random.pick(nums);
    const int targets[] = {nums.back(), nums.front(), any, any + 1, nums.back() + 1, nums.front() - 1};
    return std::clamp(targets[turn % std::ssize(targets)], -largest, largest);
}

// Every array of up to `longest` distinct values with every target, as far as comparisons can tell them
// apart.
inline void every_search(int longest, const v1::Emit<Search>& emit) {
    for (int length = 1; length <= longest; ++length) {
        std::vector<int> nums(length);
        for (int i = 0; i < length; ++i) nums[i] = 2 * i - length;
        for (int wanted = nums.front() - 1; wanted <= nums.back() + 1; ++wanted) emit({nums, wanted});
    }
}

// The generators of a search among distinct values in rising order.
inline void add_searches(v1::Generators& add, int largest) {
    add.enumeration<Search>("positions", "every position of the target among up to 33 values",
                            [](const v1::Emit<Search>& emit) { every_search(33, emit); });
    add.worst_case(
        "targets",
        [largest](Random& random, int size, int turn) {
            const std::vector<int> nums = distinct_values(random, size, largest);
            return Search{nums, target(random, nums, largest, turn)};
        },
        6);
}

}  // namespace gridjudge::sorted
