// Keeps depths in 16 bits, so the length of a cycle of over 32,767 cells can come out negative.
#include <cstdint>
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        depth.assign(grid.size(), vector<int16_t>(grid[0].size()));
        entered.assign(grid.size(), vector<char>(grid[0].size()));
        for (int r = 0; r < (int)grid.size(); ++r)
            for (int c = 0; c < (int)grid[r].size(); ++c)
                if (!entered[r][c] && descend(grid, r, c, grid[r][c], 0)) return true;
        return false;
    }

private:
    vector<vector<int16_t>> depth;
    vector<vector<char>> entered;

    bool descend(vector<vector<char>>& grid, int r, int c, char letter, int16_t level) {
        if (r < 0 || r >= (int)grid.size() || c < 0 || c >= (int)grid[r].size()) return false;
        if (grid[r][c] != letter) return false;
        if (entered[r][c]) {
            int16_t length = level - depth[r][c];
            return length >= 4 && entered[r][c] == 1;
        }
        entered[r][c] = 1;
        depth[r][c] = level++;
        bool found = descend(grid, r + 1, c, letter, level) || descend(grid, r - 1, c, letter, level) ||
                     descend(grid, r, c + 1, letter, level) || descend(grid, r, c - 1, letter, level);
        entered[r][c] = 2;
        return found;
    }
};
