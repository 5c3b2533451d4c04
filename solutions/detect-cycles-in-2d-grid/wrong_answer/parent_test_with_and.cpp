// Writes "not the parent" as "another row and another column", so a cycle that closes on a straight is missed.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        m = grid.size(), n = grid[0].size();
        marked.assign(m * n, 0);
        for (int at = 0; at < m * n; ++at)
            if (!marked[at] && dfs(grid, at / n, at % n, -1, -1)) return true;
        return false;
    }

private:
    int m, n;
    vector<char> marked;

    bool dfs(vector<vector<char>>& grid, int x, int y, int px, int py) {
        static const int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
        marked[x * n + y] = 1;
        for (int k = 0; k < 4; ++k) {
            int a = x + dx[k], b = y + dy[k];
            if (a < 0 || b < 0 || a >= m || b >= n || grid[a][b] != grid[x][y]) continue;
            if (!marked[a * n + b]) {
                if (dfs(grid, a, b, x, y)) return true;
            } else if (a != px && b != py) {
                return true;
            }
        }
        return false;
    }
};
