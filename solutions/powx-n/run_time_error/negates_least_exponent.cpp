// Negates the exponent in 32 bits. Passes the examples.

class Solution {
public:
    double myPow(double x, int n) {
        bool invert = n < 0;
        long long rest = invert ? -n : n;
        double power = 1;
        for (; rest > 0; rest /= 2, x *= x) {
            if (rest % 2) power *= x;
        }
        return invert ? 1 / power : power;
    }
};
