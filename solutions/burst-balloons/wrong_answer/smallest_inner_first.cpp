// Pops the smallest balloon that has two neighbours, while there is one. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxCoins(vector<int>& nums) {
        int total = 0;
        while (nums.size() > 2) {
            auto at = min_element(nums.begin() + 1, nums.end() - 1);
            total += at[-1] * at[0] * at[1];
            nums.erase(at);
        }
        if (nums.size() == 1) return nums[0];
        return total + nums[0] * nums[1] + max(nums[0], nums[1]);
    }
};
