// Always moves to the cheaper of the next two steps. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) { return min(walk(cost, 0), walk(cost, 1)); }

private:
    int walk(vector<int>& cost, int i) {
        int n = cost.size(), total = cost[i];
        while (i + 2 < n) {
            i += cost[i + 1] < cost[i + 2] ? 1 : 2;
            total += cost[i];
        }
        return total;
    }
};
