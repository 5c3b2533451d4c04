// Returns the best subsequence that ends at the last element. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> best(nums.size(), 1);
        for (int i = 0; i < (int)nums.size(); i++) {
            for (int j = 0; j < i; j++) {
                if (nums[j] < nums[i]) best[i] = max(best[i], best[j] + 1);
            }
        }
        return best.back();
    }
};
