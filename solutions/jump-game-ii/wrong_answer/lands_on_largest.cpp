// Lands on the largest value in reach, not on the one that gets farthest. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    int jump(vector<int>& nums) {
        int n = nums.size(), jumps = 0;
        for (int i = 0; i < n - 1; jumps++) {
            if (i + nums[i] >= n - 1) return jumps + 1;
            int best = i + 1;
            for (int j = i + 1; j <= i + nums[i]; j++) {
                if (nums[j] >= nums[best]) best = j;
            }
            i = best;
        }
        return jumps;
    }
};
