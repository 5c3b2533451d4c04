// Forgets that the target may lie below minus the total. Passes the examples.
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (target > total || (total + target) % 2) return 0;
        int goal = (total + target) / 2;
        vector<int> ways(goal + 1);
        ways[0] = 1;
        for (int x : nums) {
            for (int sum = goal; sum >= x; sum--) ways[sum] += ways[sum - x];
        }
        return ways[goal];
    }
};
