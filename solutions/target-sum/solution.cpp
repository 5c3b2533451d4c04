// Idea: the elements with a plus must add up to (total + target) / 2, so count the subsets that do.
// Cost: O(n * total) time; O(total) memory.
// Subtle: that half must be whole and within the total, and the loop must reach 0 for zeros to count.
#include <cstdlib>
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        const int total = accumulate(nums.begin(), nums.end(), 0);
        if (abs(target) > total || (total + target) % 2 != 0) return 0;
        const int goal = (total + target) / 2;
        vector<int> subsets(goal + 1);
        subsets[0] = 1;
        for (const int value : nums) {
            for (int sum = goal; sum >= value; --sum) subsets[sum] += subsets[sum - value];
        }
        return subsets[goal];
    }
};
