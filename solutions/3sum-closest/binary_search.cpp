// Idea: sort, and for each pair search the values after it for the third that would hit the target.
// Cost: O(n^2 log n) time; O(log n) stack.
// Subtle: the nearest value may be on either side of where the search ends.
#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
public:
    int threeSumClosest(vector<int>& nums, int target) {
        ranges::sort(nums);
        int best = nums[0] + nums[1] + nums[2];
        const auto consider = [&](int sum) {
            if (abs(sum - target) < abs(best - target)) best = sum;
        };
        for (auto first = nums.begin(); first != nums.end(); ++first) {
            for (auto second = first + 1; second != nums.end(); ++second) {
                const int two = *first + *second;
                const auto third = lower_bound(second + 1, nums.end(), target - two);
                if (third != nums.end()) consider(two + *third);
                if (third != second + 1) consider(two + *(third - 1));
            }
        }
        return best;
    }
};
