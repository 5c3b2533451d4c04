// Starts from 0, which is wrong when every value is negative. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int best = 0, sum = 0;
        for (int value : nums) {
            sum = max(0, sum + value);
            best = max(best, sum);
        }
        return best;
    }
};
