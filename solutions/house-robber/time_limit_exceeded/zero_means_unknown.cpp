// Marks unknown hauls with 0, so among empty houses nothing is remembered.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        memo.assign(nums.size(), 0);
        return from(0, nums);
    }

private:
    vector<int> memo;

    int from(int i, vector<int>& nums) {
        if (i >= (int)nums.size()) return 0;
        if (memo[i]) return memo[i];
        return memo[i] = max(from(i + 1, nums), nums[i] + from(i + 2, nums));
    }
};
