// Numbers a point r * rows + c instead of r * cols + c, so points of a wide board collide.
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
    unordered_set<int> seen;

    bool trapped(vector<vector<int>>& g, int r, int c, int color) {
        int m = g.size(), n = g[0].size();
        if (r < 0 || r == m || c < 0 || c == n) return true;
        if (g[r][c] == 0) return false;
        if (g[r][c] != color || !seen.insert(r * m + c).second) return true;
        return trapped(g, r, c + 1, color) && trapped(g, r + 1, c, color) && trapped(g, r, c - 1, color) &&
               trapped(g, r - 1, c, color);
    }

public:
    bool isSurround(vector<vector<int>>& grid, int x, int y) { return trapped(grid, x, y, grid[x][y]); }
};
