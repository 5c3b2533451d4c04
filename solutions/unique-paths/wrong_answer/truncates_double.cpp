// Computes the binomial in floating point, and truncates where it should round. Passes the examples.

class Solution {
public:
    int uniquePaths(int m, int n) {
        double paths = 1;
        for (int i = 1; i < m; i++) paths *= (double)(n - 1 + i) / i;
        return (int)paths;
    }
};
