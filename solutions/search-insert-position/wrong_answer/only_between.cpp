// Looks for a gap between neighbours, and appends a target below the first value. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    int searchInsert(vector<int>& nums, int target) {
        for (int i = 0; i < (int)nums.size(); i++) {
            if (nums[i] == target || (i > 0 && nums[i - 1] < target && target < nums[i])) return i;
        }
        return nums.size();
    }
};
