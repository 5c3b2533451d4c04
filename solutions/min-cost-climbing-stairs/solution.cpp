// Idea: the cheapest way to a step leaves from one of the two steps below it.
// Cost: O(n) time; O(1) memory.
// Subtle: the goal is the position after the last step, and the first two are reached for free.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        int to_previous = 0, to_current = 0;
        for (int step = 2; step <= ssize(cost); ++step) {
            const int to_next = min(to_previous + cost[step - 2], to_current + cost[step - 1]);
            to_previous = to_current;
            to_current = to_next;
        }
        return to_current;
    }
};
