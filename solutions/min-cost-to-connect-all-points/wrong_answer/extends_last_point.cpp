// Links each point to the one added last, which makes a path instead of a tree.
#include <climits>
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        const int n = points.size();
        vector<int> cost(n, INT_MAX);
        vector<bool> linked(n);
        cost[0] = 0;
        int total = 0;
        for (int round = 0; round < n; ++round) {
            int next = -1;
            for (int i = 0; i < n; ++i) {
                if (!linked[i] && (next == -1 || cost[i] < cost[next])) next = i;
            }
            linked[next] = true;
            total += cost[next];
            for (int i = 0; i < n; ++i) {
                const int distance =
                    abs(points[i][0] - points[next][0]) + abs(points[i][1] - points[next][1]);
                cost[i] = distance;
            }
        }
        return total;
    }
};
