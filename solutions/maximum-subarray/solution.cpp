// Idea: the best stretch that ends at an element extends the previous one, unless that is negative.
// Cost: O(n) time; O(1) memory.
// Subtle: a stretch is never empty, so the answer may be negative.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int best = nums[0], ending_here = 0;
        for (const int value : nums) {
            ending_here = max(ending_here, 0) + value;
            best = max(best, ending_here);
        }
        return best;
    }
};
