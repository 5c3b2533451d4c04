// Idea: compare with the middle, and keep the half that can hold the target.
// Cost: O(log n) time; O(1) memory.
// Subtle: both ends are included, so a range of one index is still searched.
#include <vector>
using namespace std;

class Solution {
public:
    int search(vector<int>& nums, int target) {
        int low = 0, high = ssize(nums) - 1;
        while (low <= high) {
            const int middle = low + (high - low) / 2;
            if (nums[middle] == target) return middle;
            if (nums[middle] < target) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }
};
