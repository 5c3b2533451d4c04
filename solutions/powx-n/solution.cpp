// Idea: square `x` once for each bit of the exponent, and multiply in the squares whose bits are set.
// Cost: O(log |n|) time; O(1) memory.
// Subtle: the least `n` has no negation in 32 bits. Each squaring doubles the rounding error, so the work is
// done in `long double`.
#include <cstdlib>
using namespace std;

class Solution {
public:
    double myPow(double x, int n) {
        long double square = n < 0 ? 1.0L / x : x, power = 1;
        for (long long rest = llabs(n); rest > 0; rest /= 2) {
            if (rest % 2 == 1) power *= square;
            square *= square;
        }
        return power;
    }
};
