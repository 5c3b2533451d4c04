// Idea: sink all land that a depth-first search reaches from the border, and count what is left.
// Cost: O(mn) time; the recursion may be mn deep.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int numEnclaves(vector<vector<int>>& grid) {
        const int m = grid.size(), n = grid[0].size();
        for (int r = 0; r < m; ++r) {
            sink(grid, r, 0);
            sink(grid, r, n - 1);
        }
        for (int c = 0; c < n; ++c) {
            sink(grid, 0, c);
            sink(grid, m - 1, c);
        }
        int enclosed = 0;
        for (const auto& row : grid) enclosed += ranges::count(row, 1);
        return enclosed;
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    static void sink(vector<vector<int>>& grid, int r, int c) {
        if (r < 0 || r >= ssize(grid) || c < 0 || c >= ssize(grid[0]) || grid[r][c] == 0) return;
        grid[r][c] = 0;
        for (const auto& [dr, dc] : steps) sink(grid, r + dr, c + dc);
    }
};
