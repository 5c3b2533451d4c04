// Tests `c > 1` before stepping left, so the first column is never entered from the second.
#include <vector>
using namespace std;

class Solution {
    bool escapes(vector<vector<int>>& g, int r, int c, int color) {
        if (g[r][c] != color) return g[r][c] == 0;
        g[r][c] = -1;
        if (r > 0 && escapes(g, r - 1, c, color)) return true;
        if (c > 1 && escapes(g, r, c - 1, color)) return true;
        if (r + 1 < (int)g.size() && escapes(g, r + 1, c, color)) return true;
        return c + 1 < (int)g[0].size() && escapes(g, r, c + 1, color);
    }

public:
    bool isSurround(vector<vector<int>>& grid, int x, int y) { return !escapes(grid, x, y, grid[x][y]); }
};
