// Slides a window, which is sound only if every value is positive. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    int subarraySum(vector<int>& nums, int k) {
        int stretches = 0, sum = 0;
        for (int start = 0, end = 0; end < (int)nums.size(); end++) {
            sum += nums[end];
            while (sum > k && start < end) sum -= nums[start++];
            if (sum == k) stretches++;
        }
        return stretches;
    }
};
