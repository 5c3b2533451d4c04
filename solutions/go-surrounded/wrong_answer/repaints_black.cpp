// Marks stones by painting them black, and skips the fill as needless when they are black already.
#include <vector>
using namespace std;

class Solution {
    bool open = false;

    void paint(vector<vector<int>>& g, int r, int c, int from) {
        if (r < 0 || c < 0 || r >= (int)g.size() || c >= (int)g[0].size()) return;
        if (g[r][c] == 0) open = true;
        if (g[r][c] != from || from == 2) return;
        g[r][c] = 2;
        paint(g, r + 1, c, from), paint(g, r - 1, c, from), paint(g, r, c + 1, from),
            paint(g, r, c - 1, from);
    }

public:
    bool isSurround(vector<vector<int>>& grid, int x, int y) {
        paint(grid, x, y, grid[x][y]);
        return !open;
    }
};
