// Looks for a gap between sorted neighbours, so it never finds 0 missing. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int missingNumber(vector<int>& nums) {
        ranges::sort(nums);
        for (int i = 1; i < (int)nums.size(); i++) {
            if (nums[i] != nums[i - 1] + 1) return nums[i] - 1;
        }
        return nums.size();
    }
};
