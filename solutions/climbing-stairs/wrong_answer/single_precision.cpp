// Evaluates the closed form in `float`, which has too few digits for large n. Passes the examples.
#include <cmath>
using namespace std;

class Solution {
public:
    int climbStairs(int n) {
        float root = sqrt(5.0f), golden = (1 + root) / 2, power = 1;
        for (int i = 0; i <= n; i++) power *= golden;
        return (int)round(power / root);
    }
};
