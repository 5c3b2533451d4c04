// Idea: from the back, keep the leftmost index that leads to the end; any index that reaches it does too.
// Cost: O(n) time; O(1) memory.
#include <vector>
using namespace std;

class Solution {
public:
    bool canJump(vector<int>& nums) {
        int goal = ssize(nums) - 1;
        for (int i = goal - 1; i >= 0; --i) {
            if (i + nums[i] >= goal) goal = i;
        }
        return goal == 0;
    }
};
