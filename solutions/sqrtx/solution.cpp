// Idea: bisect for the last number whose square is at most `x`.
// Cost: O(log x) time; O(1) memory.
// Subtle: a square needs 64 bits, and the middle rounds up so that `low = middle` makes progress.

class Solution {
public:
    int mySqrt(int x) {
        long long low = 0, high = x;
        while (low < high) {
            const long long middle = (low + high + 1) / 2;
            if (middle * middle <= x) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
};
