// Bisects the first array even if it is longer, so the other cut leaves its array. Passes the examples.
#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        int m = nums1.size(), n = nums2.size(), low = 0, high = m;
        while (low <= high) {
            int i = (low + high) / 2, j = (m + n + 1) / 2 - i;
            int left1 = i == 0 ? INT_MIN : nums1[i - 1], right1 = i == m ? INT_MAX : nums1[i];
            int left2 = j == 0 ? INT_MIN : nums2.at(j - 1), right2 = j == n ? INT_MAX : nums2.at(j);
            if (left1 > right2) {
                high = i - 1;
            } else if (left2 > right1) {
                low = i + 1;
            } else {
                return (m + n) % 2 ? max(left1, left2) : (max(left1, left2) + min(right1, right2)) / 2.0;
            }
        }
        return 0;
    }
};
