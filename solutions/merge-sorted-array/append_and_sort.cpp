// Idea: copy nums2 into the spare room, and sort the whole.
// Cost: O((m + n) log(m + n)) time; O(log(m + n)) stack.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    void merge(vector<int>& nums1, int m, vector<int>& nums2, int n) {
        copy(nums2.begin(), nums2.begin() + n, nums1.begin() + m);
        ranges::sort(nums1);
    }
};
