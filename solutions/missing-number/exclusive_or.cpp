// Idea: among the values, the indices and n, every number but the missing one occurs twice and cancels.
// Cost: O(n) time; O(1) memory.
#include <vector>
using namespace std;

class Solution {
public:
    int missingNumber(vector<int>& nums) {
        int missing = ssize(nums);
        for (int i = 0; i < ssize(nums); ++i) missing ^= i ^ nums[i];
        return missing;
    }
};
