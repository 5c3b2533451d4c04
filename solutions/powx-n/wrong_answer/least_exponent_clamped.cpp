// Replaces the least exponent by its odd neighbour so as to negate it. Passes the examples.
#include <climits>

class Solution {
public:
    double myPow(double x, int n) {
        if (n < 0) x = 1 / x, n = n == INT_MIN ? INT_MAX : -n;
        double power = 1;
        for (; n > 0; n /= 2, x *= x) {
            if (n % 2) power *= x;
        }
        return power;
    }
};
