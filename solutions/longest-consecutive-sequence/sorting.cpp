// Idea: once the values are sorted and their repeats dropped, each run stands together.
// Cost: O(n log n) time; O(log n) stack.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        ranges::sort(nums);
        nums.erase(unique(nums.begin(), nums.end()), nums.end());
        int best = 0, run = 0;
        for (int i = 0; i < ssize(nums); ++i) {
            run = i > 0 && nums[i] == nums[i - 1] + 1 ? run + 1 : 1;
            best = max(best, run);
        }
        return best;
    }
};
