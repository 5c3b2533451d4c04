// Idea: a depth-first search from node 0 must meet every node, and none twice.
// Cost: O(V + E) time and memory.
// Subtle: the edge back to the parent is no cycle.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        neighbors.assign(n, {});
        seen.assign(n, false);
        for (const auto& edge : edges) {
            neighbors[edge[0]].push_back(edge[1]);
            neighbors[edge[1]].push_back(edge[0]);
        }
        return !finds_cycle(0, -1) && ranges::count(seen, true) == n;
    }

private:
    vector<vector<int>> neighbors;
    vector<bool> seen;

    bool finds_cycle(int node, int parent) {
        if (seen[node]) return true;
        seen[node] = true;
        for (const int next : neighbors[node]) {
            if (next != parent && finds_cycle(next, node)) return true;
        }
        return false;
    }
};
