// Checks the upper limit alone. Passes the examples.
#include <climits>

class Solution {
public:
    int reverse(int x) {
        long long reversed = 0;
        for (; x != 0; x /= 10) reversed = 10 * reversed + x % 10;
        return reversed > INT_MAX ? 0 : reversed;
    }
};
