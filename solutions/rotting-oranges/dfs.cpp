// Idea: spread from each rotten orange depth-first, and enter a cell again whenever the rot gets there
// sooner.
// Cost: O((mn)^2) time; O(mn) memory.
// Subtle: a depth-first search does not find the shortest way first, so a mark of "seen" is not enough.
#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        const int m = grid.size(), n = grid[0].size();
        rots_at.assign(m, vector<int>(n, INT_MAX));
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) {
                if (grid[r][c] == 2) spread(grid, r, c, 0);
            }
        }
        int last = 0;
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) {
                if (grid[r][c] == 1) last = max(last, rots_at[r][c]);
            }
        }
        return last == INT_MAX ? -1 : last;
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    vector<vector<int>> rots_at;

    void spread(const vector<vector<int>>& grid, int r, int c, int minute) {
        if (r < 0 || r >= ssize(grid) || c < 0 || c >= ssize(grid[0])) return;
        if (grid[r][c] == 0 || rots_at[r][c] <= minute) return;
        rots_at[r][c] = minute;
        for (const auto& [dr, dc] : steps) spread(grid, r + dr, c + dc, minute + 1);
    }
};
