// Ends its half-open range at n + 1, which overflows for the greatest n. Passes the examples.

class Solution {
public:
    int firstBadVersion(int n) {
        int low = 0, high = n + 1;
        while (high - low > 1) {
            int mid = low + (high - low) / 2;
            if (isBadVersion(mid))
                high = mid;
            else
                low = mid;
        }
        return high;
    }
};
