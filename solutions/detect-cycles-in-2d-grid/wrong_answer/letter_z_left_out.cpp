// Handles one letter at a time, and the loop stops before 'z'.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        for (char letter = 'a'; letter < 'z'; ++letter) {
            for (int r = 0; r < (int)grid.size(); ++r) {
                for (int c = 0; c < (int)grid[r].size(); ++c) {
                    if (grid[r][c] == letter && surplus(grid, r, c, letter) >= 0) return true;
                }
            }
        }
        return false;
    }

private:
    // Erases a region and returns its links less its cells.
    int surplus(vector<vector<char>>& grid, int r, int c, char letter) {
        grid[r][c] = '.';
        vector<pair<size_t, size_t>> open;
        for (pair<size_t, size_t> next : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}})
            if (next.first < grid.size() && next.second < grid[0].size() && grid[next.first][next.second] == letter)
                open.push_back(next);
        int total = (int)open.size() - 1;
        for (auto [nr, nc] : open)
            if (grid[nr][nc] == letter) total += surplus(grid, nr, nc, letter);
        return total;
    }
};
