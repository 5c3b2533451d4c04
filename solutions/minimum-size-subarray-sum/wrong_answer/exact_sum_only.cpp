// Looks for a sum that equals the target. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    int minSubArrayLen(int target, vector<int>& nums) {
        int best = 0, sum = 0, start = 0;
        for (int end = 0; end < (int)nums.size(); end++) {
            sum += nums[end];
            while (sum > target) sum -= nums[start++];
            if (sum == target && (best == 0 || end + 1 - start < best)) best = end + 1 - start;
        }
        return best;
    }
};
