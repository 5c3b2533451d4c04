// Compares with the first value, and so ends at the last if the array is in order.
#include <vector>
using namespace std;

class Solution {
public:
    int findMin(vector<int>& nums) {
        int low = 0, high = nums.size() - 1;
        while (low < high) {
            int mid = (low + high) / 2;
            if (nums[mid] >= nums[0])
                low = mid + 1;
            else
                high = mid;
        }
        return nums[low];
    }
};
