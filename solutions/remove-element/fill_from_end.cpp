// Idea: overwrite each unwanted element with the last one, and shorten the array.
// Cost: O(n) time, with one write for each removal; O(1) memory.
// Subtle: the element that moves in may be unwanted too, so the position is looked at again.
#include <vector>
using namespace std;

class Solution {
public:
    int removeElement(vector<int>& nums, int val) {
        int length = ssize(nums);
        for (int i = 0; i < length;) {
            if (nums[i] == val) {
                nums[i] = nums[--length];
            } else {
                ++i;
            }
        }
        return length;
    }
};
