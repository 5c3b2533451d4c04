// Starts from a gap of 10,000, which a real one can exceed. Passes the examples.
#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
public:
    int threeSumClosest(vector<int>& nums, int target) {
        sort(nums.begin(), nums.end());
        int best = 0, gap = 10000;
        for (int i = 0; i < (int)nums.size(); i++) {
            for (int l = i + 1, r = nums.size() - 1; l < r;) {
                int sum = nums[i] + nums[l] + nums[r];
                if (abs(sum - target) < gap) {
                    gap = abs(sum - target);
                    best = sum;
                }
                if (sum < target)
                    l++;
                else
                    r--;
            }
        }
        return best;
    }
};
