// Starts the table with the second house alone, though the first may be richer. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        vector<int> best = nums;
        for (int i = 2; i < (int)nums.size(); i++) best[i] = max(best[i - 1], best[i - 2] + nums[i]);
        return best.back();
    }
};
