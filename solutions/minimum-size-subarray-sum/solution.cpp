// Idea: grow a window on the right, and while it reaches the target, note it and shrink it on the left.
// Cost: O(n) time; O(1) memory.
#include <vector>
using namespace std;

class Solution {
public:
    int minSubArrayLen(int target, vector<int>& nums) {
        int best = 0, sum = 0, start = 0;
        for (int end = 0; end < ssize(nums); ++end) {
            sum += nums[end];
            while (sum >= target) {
                if (best == 0 || end + 1 - start < best) best = end + 1 - start;
                sum -= nums[start++];
            }
        }
        return best;
    }
};
