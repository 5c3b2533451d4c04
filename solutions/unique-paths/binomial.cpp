// Idea: a path is a choice of which m - 1 of its m + n - 2 steps go down.
// Cost: O(m) time; O(1) memory.
// Subtle: multiplying before dividing keeps each quotient whole, and needs 64 bits.

class Solution {
public:
    int uniquePaths(int m, int n) {
        long long paths = 1;
        for (int down = 1; down < m; ++down) paths = paths * (n - 1 + down) / down;
        return paths;
    }
};
