// Adds up every stretch from scratch.
#include <algorithm>
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int best = nums[0];
        for (auto first = nums.begin(); first != nums.end(); ++first) {
            for (auto last = first; last != nums.end(); ++last)
                best = max(best, accumulate(first, last + 1, 0));
        }
        return best;
    }
};
