// Gives up on a path of over half the largest grid, taking a snake to be the longest there is.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        for (int r = 0; r < (int)grid.size(); ++r)
            for (int c = 0; c < (int)grid[0].size(); ++c)
                if (grid[r][c] >= 'a' && follow(grid, r, c, -1, 0)) return true;
        return false;
    }

private:
    static constexpr int longestPath = 500 * 500 / 2 + 500;

    // Visited cells are turned to upper case.
    bool follow(vector<vector<char>>& grid, int r, int c, int back, int length) {
        static const int offset[] = {0, 1, 0, -1, 0};
        if (length > longestPath) return false;
        char letter = grid[r][c];
        grid[r][c] -= 32;
        for (int k = 0; k < 4; ++k) {
            size_t nr = r + offset[k], nc = c + offset[k + 1];
            if (k == back || nr >= grid.size() || nc >= grid[0].size()) continue;
            if (grid[nr][nc] == letter - 32) return true;
            if (grid[nr][nc] == letter && follow(grid, nr, nc, k ^ 2, length + 1)) return true;
        }
        return false;
    }
};
