// Idea: try every balloon as the first to pop, and go on with the shorter row.
// Cost: O(n!) time; O(n) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxCoins(vector<int>& nums) {
        int best = 0;
        for (int i = 0; i < ssize(nums); ++i) {
            const int popped = nums[i];
            const int coins = (i > 0 ? nums[i - 1] : 1) * popped * (i + 1 < ssize(nums) ? nums[i + 1] : 1);
            nums.erase(nums.begin() + i);
            best = max(best, coins + maxCoins(nums));
            nums.insert(nums.begin() + i, popped);
        }
        return best;
    }
};
