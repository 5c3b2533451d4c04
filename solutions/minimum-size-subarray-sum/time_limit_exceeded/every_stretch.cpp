// Adds up every stretch from scratch, the shortest first.
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    int minSubArrayLen(int target, vector<int>& nums) {
        int n = nums.size();
        for (int length = 1; length <= n; length++) {
            for (int i = 0; i + length <= n; i++) {
                if (accumulate(nums.begin() + i, nums.begin() + i + length, 0) >= target) return length;
            }
        }
        return 0;
    }
};
