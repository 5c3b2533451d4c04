// Idea: one day is enough exactly when the island is a single cell or has a cut vertex; low-links find those.
// Cost: O(mn) time and memory.
// Subtle: the root of the search is a cut vertex only if it has two children.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int minDays(vector<vector<int>>& grid) {
        order.assign(grid.size(), vector<int>(grid[0].size()));
        visited = 0;
        hasCut = false;
        for (int r = 0; r < ssize(grid); ++r) {
            for (int c = 0; c < ssize(grid[r]); ++c) {
                if (grid[r][c] == 0 || order[r][c] != 0) continue;
                if (visited > 0) return 0;
                lowLink(grid, r, c);
            }
        }
        return hasCut ? 1 : min(visited, 2);
    }

private:
    vector<vector<int>> order;
    int visited = 0;
    bool hasCut = false;

    // The earliest cell that (r, c) or a descendant is next to.
    int lowLink(const vector<vector<int>>& grid, int r, int c) {
        const int mine = order[r][c] = ++visited;
        int low = mine, hanging = 0;
        for (const auto& [y, x] : {pair{r, c + 1}, {r + 1, c}, {r, c - 1}, {r - 1, c}}) {
            if (y < 0 || y >= ssize(grid) || x < 0 || x >= ssize(grid[y]) || grid[y][x] == 0) continue;
            if (order[y][x] != 0) {
                low = min(low, order[y][x]);
                continue;
            }
            const int below = lowLink(grid, y, x);
            if (below >= mine) ++hanging;
            low = min(low, below);
        }
        if (hanging > (mine == 1 ? 1 : 0)) hasCut = true;
        return low;
    }
};
