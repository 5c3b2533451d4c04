// Idea: one side of the middle is always in order, and its ends tell whether it can hold the target.
// Cost: O(log n) time; O(1) memory.
// Subtle: the left side may be the middle alone, and is then in order.
#include <vector>
using namespace std;

class Solution {
public:
    int search(vector<int>& nums, int target) {
        int low = 0, high = ssize(nums) - 1;
        while (low <= high) {
            const int middle = (low + high) / 2;
            if (nums[middle] == target) return middle;
            const bool go_left = nums[low] <= nums[middle] ? nums[low] <= target && target < nums[middle]
                                                           : target < nums[middle] || nums[high] < target;
            if (go_left) {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        return -1;
    }
};
