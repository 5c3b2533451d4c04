// Demands an enemy stone next to the chain, so a board filled with one colour is not surrounded.
#include <vector>
using namespace std;

class Solution {
    bool liberty = false, enemy = false;

    void visit(vector<vector<int>>& g, int r, int c, int color) {
        if (r < 0 || c < 0 || r >= (int)g.size() || c >= (int)g[0].size()) return;
        liberty |= g[r][c] == 0;
        enemy |= g[r][c] == 3 - color;
        if (g[r][c] != color) return;
        g[r][c] = -1;
        for (int d : {-1, 1}) visit(g, r + d, c, color), visit(g, r, c + d, color);
    }

public:
    bool isSurround(vector<vector<int>>& grid, int x, int y) {
        visit(grid, x, y, grid[x][y]);
        return enemy && !liberty;
    }
};
