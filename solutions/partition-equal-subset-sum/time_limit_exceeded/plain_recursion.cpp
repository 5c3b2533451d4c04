// Tries every subset that stays within half the total.
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        return total % 2 == 0 && makes(total / 2, 0, nums);
    }

private:
    bool makes(int left, size_t i, vector<int>& nums) {
        if (left == 0) return true;
        if (left < 0 || i == nums.size()) return false;
        return makes(left - nums[i], i + 1, nums) || makes(left, i + 1, nums);
    }
};
