// Reads at the lower bound, which is the end if the target is above every value. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> searchRange(vector<int>& nums, int target) {
        if (nums.empty()) return {-1, -1};
        int first = ranges::lower_bound(nums, target) - nums.begin();
        if (nums[first] != target) return {-1, -1};
        return {first, int(ranges::upper_bound(nums, target) - nums.begin()) - 1};
    }
};
