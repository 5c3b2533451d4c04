// Tries every route, and remembers nothing.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int jump(vector<int>& nums) { return from(nums, 0); }

private:
    int from(vector<int>& nums, int i) {
        int n = nums.size(), best = n;
        if (i == n - 1) return 0;
        for (int j = i + 1; j < n && j <= i + nums[i]; j++) best = min(best, 1 + from(nums, j));
        return best;
    }
};
