// Idea: start with n components, and lose one for each edge that joins two sets.
// Cost: O(V + E log V) time, with path halving; O(V) memory.
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        parent.resize(n);
        iota(parent.begin(), parent.end(), 0);
        int components = n;
        for (const auto& edge : edges) {
            if (unite(edge[0], edge[1])) --components;
        }
        return components;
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
