// Idea: bisect for the first value that is not below the target.
// Cost: O(log n) time; O(1) memory.
// Subtle: the answer may be the length, so the range starts one longer than the indices.
#include <vector>
using namespace std;

class Solution {
public:
    int searchInsert(vector<int>& nums, int target) {
        int low = 0, high = ssize(nums);
        while (low < high) {
            const int middle = (low + high) / 2;
            if (nums[middle] < target) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
};
