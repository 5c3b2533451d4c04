// Deals the elements, largest first, to whichever group is lighter. Passes the examples.
#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
public:
    bool canPartition(vector<int>& nums) {
        sort(nums.rbegin(), nums.rend());
        int gap = 0;
        for (int x : nums) gap = abs(gap - x);
        return gap == 0;
    }
};
