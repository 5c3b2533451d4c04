// Idea: the falling tail cannot grow, so raise the element before it by the least step and reverse the tail.
// Cost: O(n) time; O(1) memory.
// Subtle: swapping with the rightmost greater value keeps the tail falling, even among equal values.
#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void nextPermutation(vector<int>& nums) {
        int tail = ssize(nums) - 1;
        while (tail > 0 && nums[tail - 1] >= nums[tail]) --tail;
        if (tail > 0) {
            int greater_one = ssize(nums) - 1;
            while (nums[greater_one] <= nums[tail - 1]) --greater_one;
            swap(nums[tail - 1], nums[greater_one]);
        }
        reverse(nums.begin() + tail, nums.end());
    }
};
