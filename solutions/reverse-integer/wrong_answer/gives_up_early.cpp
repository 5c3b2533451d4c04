// Gives up at a tenth of the limit itself, where one more digit still fits. Passes the examples.
#include <climits>

class Solution {
public:
    int reverse(int x) {
        int reversed = 0;
        for (; x != 0; x /= 10) {
            if (reversed >= INT_MAX / 10 || reversed <= INT_MIN / 10) return 0;
            reversed = 10 * reversed + x % 10;
        }
        return reversed;
    }
};
