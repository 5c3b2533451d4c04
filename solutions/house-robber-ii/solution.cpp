// Idea: one of the two end houses stays untouched, and without it the ring is a row.
// Cost: O(n) time; O(1) memory.
// Subtle: a lone house is both ends, and would be left out of both rows.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        const int n = ssize(nums);
        if (n == 1) return nums[0];
        return max(rob_row(nums, 0, n - 1), rob_row(nums, 1, n));
    }

private:
    static int rob_row(const vector<int>& nums, int begin, int end) {
        int two_back = 0, best = 0;
        for (int i = begin; i < end; ++i) {
            const int with_this = two_back + nums[i];
            two_back = best;
            best = max(best, with_this);
        }
        return best;
    }
};
