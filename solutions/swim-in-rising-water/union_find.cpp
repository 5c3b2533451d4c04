// Idea: cover the cells in order of height, joining each to its covered neighbours, until the corners are
// in one set.
// Cost: O(n^2 log n) time at worst, with path halving; O(n^2) memory.
// Subtle: the heights are a permutation, so they can name the cells and need no sorting.
#include <numeric>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        const int n = grid.size();
        vector<pair<int, int>> place(n * n);
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < n; ++c) place[grid[r][c]] = {r, c};
        }
        parent.resize(n * n);
        iota(parent.begin(), parent.end(), 0);
        for (int time = 0;; ++time) {
            const auto [r, c] = place[time];
            for (const auto& [dr, dc] : steps) {
                const int nr = r + dr, nc = c + dc;
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || grid[nr][nc] > time) continue;
                parent[find(grid[nr][nc])] = time;
            }
            if (find(grid[0][0]) == find(grid[n - 1][n - 1])) return time;
        }
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    vector<int> parent;

    int find(int node) {
        while (parent[node] != node) node = parent[node] = parent[parent[node]];
        return node;
    }
};
