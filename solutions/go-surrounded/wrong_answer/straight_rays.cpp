// Looks along the four straight lines from the stone, so a liberty around a bend is missed.
#include <vector>
using namespace std;

class Solution {
public:
    bool isSurround(vector<vector<int>>& grid, int x, int y) {
        int m = grid.size(), n = grid[0].size(), turn[] = {0, 1, 0, -1, 0};
        for (int d = 0; d < 4; d++) {
            for (int r = x, c = y; r >= 0 && r < m && c >= 0 && c < n; r += turn[d], c += turn[d + 1]) {
                if (grid[r][c] == 0) return false;
                if (grid[r][c] != grid[x][y]) break;
            }
        }
        return true;
    }
};
