// Idea: move the digits over one at a time, and give up before a step that would overflow.
// Cost: O(log |x|) time; O(1) memory.
// Subtle: a tenth digit is the first of `x`, so at most 2: it fits whenever the multiplication does.
// Remainders keep the sign of `x`, so nothing is negated.
#include <climits>

class Solution {
public:
    int reverse(int x) {
        int reversed = 0;
        for (; x != 0; x /= 10) {
            if (reversed > INT_MAX / 10 || reversed < INT_MIN / 10) return 0;
            reversed = 10 * reversed + x % 10;
        }
        return reversed;
    }
};
