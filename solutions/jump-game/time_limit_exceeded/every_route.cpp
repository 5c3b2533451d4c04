// Searches depth first, and never marks a dead end.
#include <vector>
using namespace std;

class Solution {
public:
    bool canJump(vector<int>& nums) { return from(nums, 0); }

private:
    bool from(vector<int>& nums, int i) {
        if (i + nums[i] >= (int)nums.size() - 1) return true;
        for (int step = nums[i]; step > 0; step--) {
            if (from(nums, i + step)) return true;
        }
        return false;
    }
};
