// Idea: a middle value above the last lies before the drop; any other lies at or after it.
// Cost: O(log n) time; O(1) memory.
// Subtle: comparing with the last value, not the first, also covers an array that is in order.
#include <vector>
using namespace std;

class Solution {
public:
    int findMin(vector<int>& nums) {
        int low = 0, high = ssize(nums) - 1;
        while (low < high) {
            const int middle = (low + high) / 2;
            if (nums[middle] > nums[high]) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return nums[low];
    }
};
