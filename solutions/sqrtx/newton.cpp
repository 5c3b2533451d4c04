// Idea: replace a guess that is too large by the mean of itself and `x` over it.
// Cost: O(log x) time; O(1) memory.
// Subtle: rounding down never takes the guess below the answer.

class Solution {
public:
    int mySqrt(int x) {
        long long root = x;
        while (root * root > x) root = (root + x / root) / 2;
        return root;
    }
};
