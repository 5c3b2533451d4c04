// Idea: add the edges in order, until a depth-first search finds that the ends of one are joined already.
// Cost: O(n^2) time; O(n) memory.
// Subtle: the edges so far form a forest, so it is enough not to step back.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        neighbors.assign(edges.size() + 1, {});
        for (const auto& edge : edges) {
            if (reaches(edge[0], 0, edge[1])) return edge;
            neighbors[edge[0]].push_back(edge[1]);
            neighbors[edge[1]].push_back(edge[0]);
        }
        return {};
    }

private:
    vector<vector<int>> neighbors;

    bool reaches(int node, int parent, int target) const {
        if (node == target) return true;
        for (const int next : neighbors[node]) {
            if (next != parent && reaches(next, node, target)) return true;
        }
        return false;
    }
};
