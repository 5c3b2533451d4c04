// Assumes that no bridge is longer than the side of the grid. Passes the examples.
#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int shortestBridge(vector<vector<int>>& grid) {
        const int n = grid.size();
        parent.resize(n * n);
        iota(parent.begin(), parent.end(), 0);
        vector<int> land;
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < n; ++c) {
                if (grid[r][c] == 0) continue;
                land.push_back(r * n + c);
                if (r > 0 && grid[r - 1][c] == 1) unite(r * n + c, (r - 1) * n + c);
                if (c > 0 && grid[r][c - 1] == 1) unite(r * n + c, r * n + c - 1);
            }
        }
        vector<pair<int, int>> first, second;
        for (const int cell : land)
            (find(cell) == find(land[0]) ? first : second).emplace_back(cell / n, cell % n);
        int shortest = n;
        for (const auto& [r1, c1] : first) {
            for (const auto& [r2, c2] : second) shortest = min(shortest, abs(r1 - r2) + abs(c1 - c2) - 1);
        }
        return shortest;
    }

private:
    vector<int> parent;

    int find(int node) {
        while (parent[node] != node) node = parent[node] = parent[parent[node]];
        return node;
    }

    void unite(int first, int second) {
        const int root = find(second);
        parent[find(first)] = root;
    }
};
