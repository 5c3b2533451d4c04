// Idea: the last move starts one or two steps below, so the ways to those two steps add up.
// Cost: O(n) time; O(1) memory.
// Subtle: the count for step 46 does not fit in an int, so the loop must not run ahead.

class Solution {
public:
    int climbStairs(int n) {
        int below = 1, here = 1;
        for (int step = 2; step <= n; ++step) {
            const int next = below + here;
            below = here;
            here = next;
        }
        return here;
    }
};
