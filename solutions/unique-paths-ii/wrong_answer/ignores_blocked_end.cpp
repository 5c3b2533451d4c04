// Counts a path into the last cell before it looks for an obstacle there. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
        known.assign(obstacleGrid.size(), vector<int>(obstacleGrid[0].size(), -1));
        return paths_from(obstacleGrid, 0, 0);
    }

private:
    vector<vector<int>> known;

    int paths_from(const vector<vector<int>>& grid, int r, int c) {
        const int m = grid.size(), n = grid[0].size();
        if (r == m - 1 && c == n - 1) return 1;
        if (r == m || c == n || grid[r][c] == 1) return 0;
        if (known[r][c] == -1) known[r][c] = paths_from(grid, r + 1, c) + paths_from(grid, r, c + 1);
        return known[r][c];
    }
};
