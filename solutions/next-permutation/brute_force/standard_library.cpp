// Idea: the standard library has this very operation, wrap-around included.
// Cost: O(n) time; O(1) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    void nextPermutation(vector<int>& nums) { next_permutation(nums.begin(), nums.end()); }
};
