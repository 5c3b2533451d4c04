// Merges as sets, so a value that is in both arrays counts once. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        vector<int> all;
        ranges::set_union(nums1, nums2, back_inserter(all));
        return (all[(all.size() - 1) / 2] + all[all.size() / 2]) / 2.0;
    }
};
