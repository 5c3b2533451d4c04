// Idea: one group must make half the total, so track which sums the elements so far can make.
// Cost: O(n * total) time; O(total) memory.
// Subtle: sums are updated from the top down, or an element would be used more than once.
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    bool canPartition(vector<int>& nums) {
        const int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 != 0) return false;
        vector<char> possible(total / 2 + 1);
        possible[0] = true;
        for (const int value : nums) {
            for (int sum = total / 2; sum >= value; --sum) {
                if (possible[sum - value]) possible[sum] = true;
            }
        }
        return possible.back();
    }
};
