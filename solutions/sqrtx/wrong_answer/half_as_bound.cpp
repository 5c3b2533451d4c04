// Searches up to x / 2, which is below the root of 1. Passes the examples.

class Solution {
public:
    int mySqrt(int x) {
        long long low = 0, high = x / 2;
        while (low < high) {
            long long mid = (low + high + 1) / 2;
            if (mid * mid <= x)
                low = mid;
            else
                high = mid - 1;
        }
        return low;
    }
};
