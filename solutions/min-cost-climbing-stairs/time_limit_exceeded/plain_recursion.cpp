// Tries both moves from every step, and remembers nothing.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) { return min(from(0, cost), from(1, cost)); }

private:
    int from(int i, vector<int>& cost) {
        if (i >= (int)cost.size()) return 0;
        return cost[i] + min(from(i + 1, cost), from(i + 2, cost));
    }
};
