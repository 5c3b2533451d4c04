// Always takes the longest jump. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    bool canJump(vector<int>& nums) {
        int i = 0;
        while (i < (int)nums.size() - 1) {
            if (nums[i] == 0) return false;
            i += nums[i];
        }
        return true;
    }
};
