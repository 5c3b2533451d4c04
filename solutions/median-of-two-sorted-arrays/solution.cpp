// Idea: merge the arrays and read the middle.
// Cost: O(m + n) time and memory.
// Subtle: for an odd count the two middle indices are the same.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        vector<int> all(nums1.size() + nums2.size());
        ranges::merge(nums1, nums2, all.begin());
        return (all[(all.size() - 1) / 2] + all[all.size() / 2]) / 2.0;
    }
};
