// Idea: the indices within k jumps are a prefix. Walk through it, and note how far one more jump gets.
// Cost: O(n) time; O(1) memory.
// Subtle: the walk stops before the last index, from which no jump is needed.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int jump(vector<int>& nums) {
        int jumps = 0, prefix_end = 0, farthest = 0;
        for (int i = 0; i + 1 < ssize(nums); ++i) {
            farthest = max(farthest, i + nums[i]);
            if (i == prefix_end) {
                ++jumps;
                prefix_end = farthest;
            }
        }
        return jumps;
    }
};
