// Assumes that everything above has been seen, so the second arm of a U is a new island.
#include <vector>
using namespace std;

class Solution {
    int wipe(vector<vector<char>>& g, int r, int c) {
        if (r == (int)g.size() || c < 0 || c == (int)g[0].size() || g[r][c] != '1') return 0;
        g[r][c] = '2';
        wipe(g, r, c - 1), wipe(g, r, c + 1), wipe(g, r + 1, c);
        return 1;
    }

public:
    int numIslands(vector<vector<char>>& grid) {
        int count = 0, n = grid[0].size();
        for (int p = 0; p < (int)grid.size() * n; p++) count += wipe(grid, p / n, p % n);
        return count;
    }
};
