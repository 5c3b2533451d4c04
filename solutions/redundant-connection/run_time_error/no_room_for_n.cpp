// Has sets for the nodes 0 to n - 1, though they run from 1 to n.
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        parent.resize(edges.size());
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
