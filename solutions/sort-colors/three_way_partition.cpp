// Idea: swap each 0 to a growing prefix and each 2 to a growing suffix (the Dutch national flag).
// Cost: O(n) time, in one pass; O(1) memory.
// Subtle: what comes in from the suffix has not been looked at, so the scan stays where it is.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void sortColors(vector<int>& nums) {
        int low = 0, i = 0, high = ssize(nums) - 1;
        while (i <= high) {
            if (nums[i] == 0) {
                swap(nums[i++], nums[low++]);
            } else if (nums[i] == 2) {
                swap(nums[i], nums[high--]);
            } else {
                ++i;
            }
        }
    }
};
