// Idea: `n & (n - 1)` clears the lowest one; count how often that can be done.
// Cost: One step for each one; O(1) memory.

class Solution {
public:
    int hammingWeight(int n) {
        int ones = 0;
        for (; n != 0; n &= n - 1) ++ones;
        return ones;
    }
};
