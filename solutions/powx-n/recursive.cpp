// Idea: square the power for half of the exponent, and make up for an odd one with one more factor.
// Cost: O(log |n|) time and stack.
// Subtle: halving rounds towards zero, so a negative exponent needs no negation.

class Solution {
public:
    double myPow(double x, int n) {
        if (n == 0) return 1;
        const double half = myPow(x, n / 2);
        if (n % 2 == 0) return half * half;
        return n > 0 ? half * half * x : half * half / x;
    }
};
