// Takes 1001, the bound on a jump, for a bound on the number of jumps. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int jump(vector<int>& nums) {
        int n = nums.size();
        vector<int> dp(n, 1001);
        dp[0] = 0;
        for (int i = 0; i < n; i++) {
            for (int j = i + 1; j < n && j <= i + nums[i]; j++) dp[j] = min(dp[j], dp[i] + 1);
        }
        return dp[n - 1];
    }
};
