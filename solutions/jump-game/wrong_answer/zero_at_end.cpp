// Wants to jump over every zero, even one at the last index. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool canJump(vector<int>& nums) {
        int reach = 0;
        for (int i = 0; i < (int)nums.size(); i++) {
            reach = max(reach, i + nums[i]);
            if (reach == i) return false;
        }
        return true;
    }
};
