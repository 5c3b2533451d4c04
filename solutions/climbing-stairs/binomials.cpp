// Idea: with k double moves there are n - k moves in all, and C(n - k, k) ways to arrange them.
// Cost: O(n^2) time; O(1) memory.
// Subtle: multiplying before dividing keeps each quotient whole, and needs 64 bits.

class Solution {
public:
    int climbStairs(int n) {
        int ways = 0;
        for (int doubles = 0; 2 * doubles <= n; ++doubles) ways += choose(n - doubles, doubles);
        return ways;
    }

private:
    static long long choose(int n, int k) {
        long long result = 1;
        for (int i = 1; i <= k; ++i) result = result * (n - k + i) / i;
        return result;
    }
};
