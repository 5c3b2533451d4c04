// Idea: in sorted order the pairs start at even indices, up to the single value.
// Cost: O(n log n) time; O(log n) memory.
// Subtle: if every pair matches, the single value is the last.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int singleNumber(vector<int>& nums) {
        ranges::sort(nums);
        for (int i = 0; i + 1 < ssize(nums); i += 2) {
            if (nums[i] != nums[i + 1]) return nums[i];
        }
        return nums.back();
    }
};
