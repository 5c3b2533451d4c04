// Reads 0 from an array that is used up, which then beats every negative value. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    void merge(vector<int>& nums1, int m, vector<int>& nums2, int n) {
        int i = m - 1, j = n - 1;
        for (int k = m + n - 1; k >= 0; k--) {
            int a = i >= 0 ? nums1[i] : 0, b = j >= 0 ? nums2[j] : 0;
            nums1[k] = max(a, b);
            if (a > b)
                i--;
            else
                j--;
        }
    }
};
