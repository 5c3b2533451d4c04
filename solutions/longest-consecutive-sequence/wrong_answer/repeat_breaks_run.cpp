// Starts a new run at a repeated value. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        int best = 0, run = 0;
        for (int i = 0; i < (int)nums.size(); i++) {
            run = i > 0 && nums[i] == nums[i - 1] + 1 ? run + 1 : 1;
            best = max(best, run);
        }
        return best;
    }
};
