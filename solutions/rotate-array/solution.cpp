// Idea: reversing everything brings the last k elements to the front. Then turn each part the right way.
// Cost: O(n) time; O(1) memory.
// Subtle: whole turns change nothing, and must be taken off before k is used as a position.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    void rotate(vector<int>& nums, int k) {
        k %= ssize(nums);
        reverse(nums.begin(), nums.end());
        reverse(nums.begin(), nums.begin() + k);
        reverse(nums.begin() + k, nums.end());
    }
};
