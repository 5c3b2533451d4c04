// Falls back on the first value, not the last, when every sorted pair matches.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int singleNumber(vector<int>& nums) {
        ranges::sort(nums);
        for (int i = 0; i + 1 < ssize(nums); i += 2) {
            if (nums[i] != nums[i + 1]) return nums[i];
        }
        return nums.front();
    }
};
