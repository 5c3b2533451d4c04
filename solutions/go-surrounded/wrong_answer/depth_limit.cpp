// Guards the stack by giving up 100,000 stones deep, so a liberty at the end of a longer snake is missed.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
    bool reachesAir(vector<vector<int>>& g, int r, int c, int color, int depth) {
        if (depth > 100000 || min(r, c) < 0 || r >= (int)g.size() || c >= (int)g[r].size()) return false;
        if (g[r][c] == 0) return true;
        if (g[r][c] != color) return false;
        g[r][c] = -color;
        for (int d : {1, -1}) {
            if (reachesAir(g, r + d, c, color, depth + 1) || reachesAir(g, r, c + d, color, depth + 1))
                return true;
        }
        return false;
    }

public:
    bool isSurround(vector<vector<int>>& grid, int x, int y) {
        return !reachesAir(grid, x, y, grid[x][y], 0);
    }
};
