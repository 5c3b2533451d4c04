// Idea: build the number of good versions from its highest bit down.
// Cost: At most 31 calls; O(1) memory.

class Solution {
public:
    int firstBadVersion(int n) {
        int good = 0;
        for (int bit = 1 << 30; bit > 0; bit /= 2) {
            if (good + bit < n && !isBadVersion(good + bit)) good += bit;
        }
        return good + 1;
    }
};
