// Idea: join neighbouring land, and join the land on the border to one more element, the outside.
// Cost: nearly O(mn) time; O(mn) memory.
// Subtle: the outside is no cell, so it starts with no area.
#include <numeric>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int numEnclaves(vector<vector<int>>& grid) {
        const int m = grid.size(), n = grid[0].size();
        const int outside = m * n;
        parent.resize(outside + 1);
        iota(parent.begin(), parent.end(), 0);
        area.assign(outside + 1, 1);
        area[outside] = 0;
        int land = 0;
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) {
                if (grid[r][c] == 0) continue;
                ++land;
                if (r > 0 && grid[r - 1][c] == 1) unite(r * n + c, (r - 1) * n + c);
                if (c > 0 && grid[r][c - 1] == 1) unite(r * n + c, r * n + c - 1);
                if (r == 0 || r == m - 1 || c == 0 || c == n - 1) unite(r * n + c, outside);
            }
        }
        return land - area[find(outside)];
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
