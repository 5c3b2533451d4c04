// Sweeps the whole grid for dead ends until none is left, and a snake loses few cells to each sweep.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        int m = grid.size(), n = grid[0].size(), remaining = m * n;
        for (int before = -1; before != remaining;) {
            before = remaining;
            for (int r = 0; r < m; ++r) {
                for (int c = 0; c < n; ++c) {
                    char letter = grid[r][c];
                    if (letter == '.') continue;
                    int degree = (r > 0 && grid[r - 1][c] == letter) + (r + 1 < m && grid[r + 1][c] == letter) +
                                 (c > 0 && grid[r][c - 1] == letter) + (c + 1 < n && grid[r][c + 1] == letter);
                    if (degree < 2) grid[r][c] = '.', --remaining;
                }
            }
        }
        return remaining > 0;
    }
};
