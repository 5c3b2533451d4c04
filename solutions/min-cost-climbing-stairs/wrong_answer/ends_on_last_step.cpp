// Takes the last step for the goal, and so always pays for it.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        for (int i = 2; i < (int)cost.size(); i++) cost[i] += min(cost[i - 1], cost[i - 2]);
        return cost.back();
    }
};
