// Idea: keep the least and the greatest product that end here, since a negative value swaps their roles.
// Cost: O(n) time; O(1) memory.
// Subtle: a run may also start afresh here, which is how it gets past a zero.
#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int least = 1, greatest = 1, best = nums[0];
        for (const int value : nums) {
            if (value < 0) swap(least, greatest);
            least = min(value, least * value);
            greatest = max(value, greatest * value);
            best = max(best, greatest);
        }
        return best;
    }
};
