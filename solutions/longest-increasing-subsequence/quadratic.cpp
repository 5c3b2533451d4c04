// Idea: the best run up to an element extends the best one ending at a smaller, earlier one.
// Cost: O(n^2) time; O(n) memory.
// Subtle: the best one need not end at the last element.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> ending_at(nums.size(), 1);
        for (int i = 0; i < ssize(nums); ++i) {
            for (int before = 0; before < i; ++before) {
                if (nums[before] < nums[i]) ending_at[i] = max(ending_at[i], ending_at[before] + 1);
            }
        }
        return ranges::max(ending_at);
    }
};
