// Idea: join each cell of land to the land above it and on its left, in sets that know their areas.
// Cost: nearly O(mn) time; O(mn) memory.
// Subtle: areas add up only when two different sets are joined.
#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        const int m = grid.size(), n = grid[0].size();
        parent.resize(m * n);
        iota(parent.begin(), parent.end(), 0);
        area.assign(m * n, 1);
        int largest = 0;
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) {
                if (grid[r][c] == 0) continue;
                if (r > 0 && grid[r - 1][c] == 1) unite(r * n + c, (r - 1) * n + c);
                if (c > 0 && grid[r][c - 1] == 1) unite(r * n + c, r * n + c - 1);
                largest = max(largest, area[find(r * n + c)]);
            }
        }
        return largest;
    }

private:
    vector<int> parent;
    vector<int> area;  // of each root's set

    int find(int cell) {
        while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
        return cell;
    }

    void unite(int first, int second) {
        int small = find(first), large = find(second);
        if (small == large) return;
        if (area[small] > area[large]) swap(small, large);
        parent[small] = large;
        area[large] += area[small];
    }
};
