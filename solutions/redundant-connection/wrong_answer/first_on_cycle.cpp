// Returns the first edge of the cycle instead of the last.
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        const int n = edges.size();
        vector<vector<int>> neighbors(n + 1);
        for (const auto& edge : edges) {
            neighbors[edge[0]].push_back(edge[1]);
            neighbors[edge[1]].push_back(edge[0]);
        }
        vector<int> degree(n + 1);
        queue<int> leaves;
        for (int node = 1; node <= n; ++node) {
            degree[node] = neighbors[node].size();
            if (degree[node] == 1) leaves.push(node);
        }
        for (; !leaves.empty(); leaves.pop()) {
            for (const int next : neighbors[leaves.front()]) {
                if (--degree[next] == 1) leaves.push(next);
            }
        }
        for (const auto& edge : edges) {
            if (degree[edge[0]] > 1 && degree[edge[1]] > 1) return edge;
        }
        return {};
    }
};
