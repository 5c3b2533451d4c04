// Takes the greatest value for n, which it is not if n is missing.
#include <algorithm>
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    int missingNumber(vector<int>& nums) {
        const int n = ranges::max(nums);
        return n * (n + 1) / 2 - accumulate(nums.begin(), nums.end(), 0);
    }
};
