// Idea: bisect, keeping a range whose last version is bad.
// Cost: O(log n) calls; O(1) memory.
// Subtle: `low + high` can overflow, while their difference cannot.

class Solution {
public:
    int firstBadVersion(int n) {
        int low = 1, high = n;
        while (low < high) {
            const int middle = low + (high - low) / 2;
            if (isBadVersion(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
};
