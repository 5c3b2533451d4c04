// Reads a neighbour before testing its column, one element outside the row.
#include <vector>
using namespace std;

class Solution {
    bool sealed(vector<vector<int>>& g, int r, int c, int color) {
        if (r < 0 || r >= (int)g.size()) return true;
        if (g[r][c] == 3 - color || c < 0 || c >= (int)g[0].size()) return true;
        if (g[r][c] == 0) return false;
        g[r][c] = 3 - color;
        return sealed(g, r, c - 1, color) && sealed(g, r, c + 1, color) && sealed(g, r - 1, c, color) &&
               sealed(g, r + 1, c, color);
    }

public:
    bool isSurround(vector<vector<int>>& grid, int x, int y) { return sealed(grid, x, y, grid[x][y]); }
};
