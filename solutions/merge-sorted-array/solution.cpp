// Idea: fill nums1 from the back with the greater of the two last values, so nothing unread is overwritten.
// Cost: O(m + n) time; O(1) memory.
// Subtle: once nums2 is used up, the rest of nums1 is already in place.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    void merge(vector<int>& nums1, int m, vector<int>& nums2, int n) {
        while (n > 0) {
            const int place = m + n - 1;
            if (m > 0 && nums1[m - 1] > nums2[n - 1]) {
                nums1[place] = nums1[--m];
            } else {
                nums1[place] = nums2[--n];
            }
        }
    }
};
