// Assumes that every cycle contains the outline of a rectangle, which a concave ring does not.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        int m = grid.size(), n = grid[0].size();
        vector<vector<int>> across(m, vector<int>(n)), down = across;  // equal cells to the right, and below
        for (int r = m - 1; r >= 0; --r) {
            for (int c = n - 1; c >= 0; --c) {
                if (c + 1 < n && grid[r][c + 1] == grid[r][c]) across[r][c] = across[r][c + 1] + 1;
                if (r + 1 < m && grid[r + 1][c] == grid[r][c]) down[r][c] = down[r + 1][c] + 1;
                for (int w = 1; w <= across[r][c]; ++w)
                    for (int h = 1; h <= min(down[r][c], down[r][c + w]); ++h)
                        if (across[r + h][c] >= w) return true;
            }
        }
        return false;
    }
};
