// Idea: bisect on how many values the shorter array gives to the lower half.
// Cost: O(log min(m, n)) time; O(1) memory.
// Subtle: searching the shorter array keeps the cut of the longer one within its bounds.
#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        const int m = ssize(nums1), n = ssize(nums2);
        if (m > n) return findMedianSortedArrays(nums2, nums1);
        const int half = (m + n + 1) / 2;
        int low = 0, high = m;
        while (low < high) {
            const int taken = (low + high) / 2;
            if (nums1[taken] < nums2[half - taken - 1]) {
                low = taken + 1;
            } else {
                high = taken;
            }
        }
        const int below = max(at(nums1, low - 1), at(nums2, half - low - 1));
        if ((m + n) % 2 == 1) return below;
        const int above = min(at(nums1, low), at(nums2, half - low));
        return (below + above) / 2.0;
    }

private:
    static int at(const vector<int>& nums, int index) {
        if (index < 0) return INT_MIN;
        return index < ssize(nums) ? nums[index] : INT_MAX;
    }
};
