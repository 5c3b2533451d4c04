// Takes a left side of one element for unsorted. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    int search(vector<int>& nums, int target) {
        int low = 0, high = nums.size() - 1;
        while (low <= high) {
            int mid = (low + high) / 2;
            if (nums[mid] == target) return mid;
            bool left = nums[low] < nums[mid] ? nums[low] <= target && target < nums[mid]
                                              : target < nums[mid] || nums[high] < target;
            if (left)
                high = mid - 1;
            else
                low = mid + 1;
        }
        return -1;
    }
};
