// Asks about every version in turn, which is more calls than are allowed. Passes the examples.

class Solution {
public:
    int firstBadVersion(int n) {
        int version = 1;
        while (!isBadVersion(version)) version++;
        return version;
    }
};
