// Idea: order the indices by value, and close in from both ends: a small sum gives up its low end.
// Cost: O(n log n) time; O(n) memory.
// Subtle: the answer is in the original positions, so the indices are sorted and `nums` is not.
#include <algorithm>
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        vector<int> order(nums.size());
        iota(order.begin(), order.end(), 0);
        ranges::sort(order, {}, [&](int i) { return nums[i]; });
        int low = 0, high = ssize(nums) - 1;
        while (nums[order[low]] + nums[order[high]] != target) {
            if (nums[order[low]] + nums[order[high]] < target) {
                ++low;
            } else {
                --high;
            }
        }
        return {order[low], order[high]};
    }
};
