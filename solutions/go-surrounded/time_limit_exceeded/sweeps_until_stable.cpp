// Spreads air by sweeping the whole board until nothing changes: one sweep for each stone of a snake.
#include <vector>
using namespace std;

class Solution {
public:
    bool isSurround(vector<vector<int>>& grid, int x, int y) {
        int m = grid.size(), n = grid[0].size(), color = grid[x][y];
        auto air = [&](int r, int c) { return r >= 0 && r < m && c >= 0 && c < n && grid[r][c] == 0; };
        for (bool changed = true; changed;) {
            changed = false;
            for (int r = 0; r < m; r++) {
                for (int c = 0; c < n; c++) {
                    if (grid[r][c] == color &&
                        (air(r - 1, c) || air(r + 1, c) || air(r, c - 1) || air(r, c + 1))) {
                        grid[r][c] = 0;
                        changed = true;
                    }
                }
            }
        }
        return grid[x][y] != 0;
    }
};
