// Idea: each node not yet seen starts a component, which a depth-first search then marks.
// Cost: O(V + E) time and memory.
#include <vector>
using namespace std;

class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        neighbors.assign(n, {});
        seen.assign(n, false);
        for (const auto& edge : edges) {
            neighbors[edge[0]].push_back(edge[1]);
            neighbors[edge[1]].push_back(edge[0]);
        }
        int components = 0;
        for (int node = 0; node < n; ++node) {
            if (!seen[node]) ++components;
            mark(node);
        }
        return components;
    }

private:
    vector<vector<int>> neighbors;
    vector<bool> seen;

    void mark(int node) {
        if (seen[node]) return;
        seen[node] = true;
        for (const int next : neighbors[node]) mark(next);
    }
};
