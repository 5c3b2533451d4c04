// Starts afresh after every negative value, rather than after a negative sum.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int best = nums[0], sum = 0;
        for (int value : nums) {
            sum += value;
            best = max(best, sum);
            if (value < 0) sum = 0;
        }
        return best;
    }
};
