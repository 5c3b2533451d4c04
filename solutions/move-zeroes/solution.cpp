// Idea: pack the other values at the front, and fill the rest with zeros.
// Cost: O(n) time; O(1) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    void moveZeroes(vector<int>& nums) {
        int kept = 0;
        for (const int value : nums) {
            if (value != 0) nums[kept++] = value;
        }
        fill(nums.begin() + kept, nums.end(), 0);
    }
};
