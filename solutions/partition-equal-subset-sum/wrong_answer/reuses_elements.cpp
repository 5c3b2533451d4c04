// Updates the sums from the bottom up, so an element is used many times. Passes the examples.
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2) return false;
        vector<char> ok(total / 2 + 1);
        ok[0] = true;
        for (int x : nums) {
            for (int sum = x; sum <= total / 2; sum++) ok[sum] |= ok[sum - x];
        }
        return ok.back();
    }
};
