// Idea: between zeros, the best run is everything, or drops one negative value with all on one side of it.
// Cost: O(n) time; O(1) memory.
// Subtle: so only prefixes and suffixes of those stretches matter, and a zero restarts the product.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProduct(vector<int>& nums) {
        const int n = ssize(nums);
        int prefix = 0, suffix = 0, best = nums[0];
        for (int i = 0; i < n; ++i) {
            prefix = (prefix == 0 ? 1 : prefix) * nums[i];
            suffix = (suffix == 0 ? 1 : suffix) * nums[n - 1 - i];
            best = max({best, prefix, suffix});
        }
        return best;
    }
};
