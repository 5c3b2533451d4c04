// Walks every path.
#include <vector>
using namespace std;

class Solution {
public:
    int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) { return paths_from(obstacleGrid, 0, 0); }

private:
    int paths_from(const vector<vector<int>>& grid, int r, int c) {
        const int m = grid.size(), n = grid[0].size();
        if (r == m || c == n || grid[r][c] == 1) return 0;
        if (r == m - 1 && c == n - 1) return 1;
        return paths_from(grid, r + 1, c) + paths_from(grid, r, c + 1);
    }
};
