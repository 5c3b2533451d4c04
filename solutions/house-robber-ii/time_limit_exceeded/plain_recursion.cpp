// Tries both choices at every house, and remembers nothing.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        int n = nums.size();
        return max(nums[0] + from(2, n - 1, nums), from(1, n, nums));
    }

private:
    int from(int i, int end, vector<int>& nums) {
        if (i >= end) return 0;
        return max(from(i + 1, end, nums), nums[i] + from(i + 2, end, nums));
    }
};
