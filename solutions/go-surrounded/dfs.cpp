// Idea: a point is closed if it is off the board, an enemy, or a friend whose four neighbours are closed.
// Cost: O(mn) time; the recursion can be as deep as the chain is long.
// Subtle: a visited stone counts as closed, because the call that marked it reports its liberties.
#include <vector>
using namespace std;

class Solution {
public:
    bool isSurround(vector<vector<int>>& grid, int x, int y) { return closed(grid, x, y, grid[x][y]); }

private:
    static constexpr int visited = 3;

    bool closed(vector<vector<int>>& grid, int r, int c, int color) {
        if (r < 0 || r >= ssize(grid) || c < 0 || c >= ssize(grid[0])) return true;
        if (grid[r][c] != color) return grid[r][c] != 0;
        grid[r][c] = visited;
        return closed(grid, r - 1, c, color) && closed(grid, r + 1, c, color) &&
               closed(grid, r, c - 1, color) && closed(grid, r, c + 1, color);
    }
};
