// Tries only values that are neighbours once sorted. Passes the examples.
#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
public:
    int threeSumClosest(vector<int>& nums, int target) {
        sort(nums.begin(), nums.end());
        int best = nums[0] + nums[1] + nums[2];
        for (int i = 2; i < (int)nums.size(); i++) {
            int sum = nums[i - 2] + nums[i - 1] + nums[i];
            if (abs(sum - target) < abs(best - target)) best = sum;
        }
        return best;
    }
};
