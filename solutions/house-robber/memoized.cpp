// Idea: from each house onwards, try robbing it and passing it, and remember the better result.
// Cost: O(n) time and memory.
// Subtle: 0 is a real haul, so it cannot mean "unknown".
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        vector<int> known(nums.size(), -1);
        return from(0, nums, known);
    }

private:
    static int from(int house, const vector<int>& nums, vector<int>& known) {
        if (house >= ssize(nums)) return 0;
        if (known[house] < 0) {
            known[house] = max(from(house + 1, nums, known), nums[house] + from(house + 2, nums, known));
        }
        return known[house];
    }
};
