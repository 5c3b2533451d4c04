// Has no rule for the root of the search, and never counts it as a cut vertex.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
    int when[30][30] = {}, ticks = 0;
    bool weak = false;

    int dfs(vector<vector<int>>& g, int r, int c, int back) {
        int low = when[r][c] = ++ticks, turn[] = {0, 1, 0, -1, 0};
        for (int d = 0; d < 4; d++) {
            size_t y = r + turn[d], x = c + turn[d + 1];
            if (d == back || y >= g.size() || x >= g[0].size() || !g[y][x]) continue;
            bool child = when[y][x] == 0;
            int reach = child ? dfs(g, y, x, d ^ 2) : when[y][x];
            if (child && back != -1 && reach >= when[r][c]) weak = true;
            low = min(low, reach);
        }
        return low;
    }

public:
    int minDays(vector<vector<int>>& grid) {
        int searches = 0, n = grid[0].size();
        for (int p = 0; p < (int)grid.size() * n; p++) {
            if (grid[p / n][p % n] && !when[p / n][p % n]) searches++, dfs(grid, p / n, p % n, -1);
        }
        if (searches != 1) return 0;
        if (ticks <= 2) return ticks;
        return weak ? 1 : 2;
    }
};
