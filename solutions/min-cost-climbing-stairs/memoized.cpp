// Idea: the cost from a step onwards is its own plus that of the cheaper move; remember each.
// Cost: O(n) time and memory.
// Subtle: 0 is a real cost, so it cannot mean "unknown".
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        vector<int> known(cost.size(), -1);
        return min(from(0, cost, known), from(1, cost, known));
    }

private:
    static int from(int step, const vector<int>& cost, vector<int>& known) {
        if (step >= ssize(cost)) return 0;
        if (known[step] < 0)
            known[step] = cost[step] + min(from(step + 1, cost, known), from(step + 2, cost, known));
        return known[step];
    }
};
