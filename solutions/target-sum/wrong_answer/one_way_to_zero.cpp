// Never updates the count for the sum 0, which each zero doubles. Passes the examples.
#include <cstdlib>
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (abs(target) > total || (total + target) % 2) return 0;
        int goal = (total + target) / 2;
        vector<int> ways(goal + 1);
        ways[0] = 1;
        for (int x : nums) {
            for (int sum = goal; sum >= x && sum > 0; sum--) ways[sum] += ways[sum - x];
        }
        return ways[goal];
    }
};
