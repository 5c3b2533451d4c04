// Idea: add the edges in order to disjoint sets. The one whose ends are joined already closes the cycle,
// and so is its last edge.
// Cost: O(n log n) time, with path halving; O(n) memory.
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        parent.resize(edges.size() + 1);
        iota(parent.begin(), parent.end(), 0);
        for (const auto& edge : edges) {
            if (!unite(edge[0], edge[1])) return edge;
        }
        return {};
    }

private:
    vector<int> parent;

    int find(int node) {
        while (parent[node] != node) node = parent[node] = parent[parent[node]];
        return node;
    }

    // False if the two were in one set already.
    bool unite(int first, int second) {
        const int a = find(first), b = find(second);
        parent[a] = b;
        return a != b;
    }
};
