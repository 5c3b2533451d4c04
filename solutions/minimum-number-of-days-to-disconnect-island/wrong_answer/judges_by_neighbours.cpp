// Decides from each cell's eight neighbours alone, so a ring one cell thick seems to have a weak point.
#include <vector>
using namespace std;

class Solution {
    void erase(vector<vector<int>>& g, size_t r, size_t c) {
        if (r >= g.size() || c >= g[0].size() || g[r][c] != 1) return;
        g[r][c] = 2;
        erase(g, r, c + 1), erase(g, r, c - 1), erase(g, r + 1, c), erase(g, r - 1, c);
    }

public:
    int minDays(vector<vector<int>>& grid) {
        auto land = [&](size_t r, size_t c) { return r < grid.size() && c < grid[0].size() && grid[r][c]; };
        int pieces = 0, days = 2, turn[] = {0, 1, 0, -1, 0, 1};
        for (int r = 0; r < (int)grid.size(); r++) {
            for (int c = 0; c < (int)grid[0].size(); c++) {
                if (grid[r][c] == 1) pieces++, erase(grid, r, c);
                int arms = 0, sides = 0;
                for (int d = 0; d < 4; d++) {
                    if (!land(r + turn[d], c + turn[d + 1])) continue;
                    sides++;
                    arms += !land(r + turn[d + 1], c + turn[d + 2]) ||
                            !land(r + turn[d] + turn[d + 1], c + turn[d + 1] + turn[d + 2]);
                }
                if (land(r, c) && (arms > 1 || sides == 0)) days = 1;
            }
        }
        return pieces == 1 ? days : 0;
    }
};
