// Idea: the sum falls short of 0 + 1 + ... + n by the missing number.
// Cost: O(n) time; O(1) memory.
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    int missingNumber(vector<int>& nums) {
        const int n = ssize(nums);
        return n * (n + 1) / 2 - accumulate(nums.begin(), nums.end(), 0);
    }
};
