// Tries every increasing subsequence.
#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
    int lengthOfLIS(vector<int>& nums) { return from(0, INT_MIN, nums); }

private:
    int from(int i, int last, vector<int>& nums) {
        if (i == (int)nums.size()) return 0;
        int best = from(i + 1, last, nums);
        return nums[i] > last ? max(best, 1 + from(i + 1, nums[i], nums)) : best;
    }
};
