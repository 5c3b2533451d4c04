// Looks only for a way back to the cell where the search began, so a ring reached through a tail is missed.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        used.assign(grid.size(), vector<char>(grid[0].size()));
        for (startRow = 0; startRow < (int)grid.size(); ++startRow)
            for (startCol = 0; startCol < (int)grid[0].size(); ++startCol)
                if (!used[startRow][startCol] && search(grid, startRow, startCol, 0)) return true;
        return false;
    }

private:
    vector<vector<char>> used;
    int startRow, startCol;

    bool search(vector<vector<char>>& grid, int r, int c, int length) {
        if (r < 0 || c < 0 || r == (int)grid.size() || c == (int)grid[0].size()) return false;
        if (grid[r][c] != grid[startRow][startCol]) return false;
        if (used[r][c]) return r == startRow && c == startCol && length >= 4;
        used[r][c] = 1;
        return search(grid, r, c + 1, length + 1) || search(grid, r + 1, c, length + 1) ||
               search(grid, r, c - 1, length + 1) || search(grid, r - 1, c, length + 1);
    }
};
