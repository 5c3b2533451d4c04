// Tries only the powers of two below n, and so misses the 1 of a power of two.

class Solution {
public:
    int hammingWeight(int n) {
        int ones = 0;
        for (long long bit = 1; bit < n; bit *= 2) ones += (n & bit) != 0;
        return ones;
    }
};
