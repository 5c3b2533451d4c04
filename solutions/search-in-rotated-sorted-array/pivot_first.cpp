// Idea: find where the values drop, and search the one sorted run that can hold the target.
// Cost: O(log n) time; O(1) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int search(vector<int>& nums, int target) {
        const auto drop = ranges::partition_point(nums, [&](int value) { return value >= nums[0]; });
        const auto first = target >= nums[0] ? nums.begin() : drop;
        const auto last = target >= nums[0] ? drop : nums.end();
        const auto found = lower_bound(first, last, target);
        return found != last && *found == target ? found - nums.begin() : -1;
    }
};
