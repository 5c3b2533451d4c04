// Compares the distinct enemy neighbours with a count of open sides, in which a shared neighbour is twice.
#include <set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
    set<pair<int, int>> enemies;
    size_t sides = 0;

    void walk(vector<vector<int>>& g, int r, int c, int color) {
        if (r < 0 || r >= (int)g.size() || c < 0 || c >= (int)g[0].size() || g[r][c] == 9) return;
        if (g[r][c] != color) {
            sides++;
            if (g[r][c] != 0) enemies.insert({r, c});
            return;
        }
        g[r][c] = 9;
        walk(g, r - 1, c, color), walk(g, r + 1, c, color), walk(g, r, c - 1, color),
            walk(g, r, c + 1, color);
    }

public:
    bool isSurround(vector<vector<int>>& grid, int x, int y) {
        walk(grid, x, y, grid[x][y]);
        return enemies.size() == sides;
    }
};
