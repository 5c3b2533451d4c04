// Idea: clear a stretch while its neighbours stay, trying each balloon as the last; remember each stretch.
// Cost: O(n^3) time; O(n^2) memory.
// Subtle: 0 is a real total, so it cannot mean "unknown".
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxCoins(vector<int>& nums) {
        known.assign(nums.size(), vector<int>(nums.size(), -1));
        return clear(0, ssize(nums) - 1, nums);
    }

private:
    vector<vector<int>> known;

    int clear(int low, int high, const vector<int>& nums) {
        if (low > high) return 0;
        int& best = known[low][high];
        if (best >= 0) return best;
        const int neighbours = (low > 0 ? nums[low - 1] : 1) * (high + 1 < ssize(nums) ? nums[high + 1] : 1);
        for (int last = low; last <= high; ++last) {
            best =
                max(best, clear(low, last - 1, nums) + neighbours * nums[last] + clear(last + 1, high, nums));
        }
        return best;
    }
};
