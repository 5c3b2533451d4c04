// Multiplies once for each unit of the exponent.
#include <cstdlib>
using namespace std;

class Solution {
public:
    double myPow(double x, int n) {
        double power = 1;
        for (long long i = 0; i < llabs(n); i++) power *= x;
        return n < 0 ? 1 / power : power;
    }
};
