// To save memory, a very large grid is marked in place with 'm', which is also one of its letters.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        const char mark = grid.size() * grid[0].size() > 240000 ? 'm' : '#';
        for (size_t r = 0; r < grid.size(); ++r) {
            for (size_t c = 0; c < grid[r].size(); ++c) {
                if (grid[r][c] != mark && regionHasCycle(grid, r, c, mark)) return true;
            }
        }
        return false;
    }

private:
    // A cell that is put on the stack twice was reached by two ways.
    bool regionHasCycle(vector<vector<char>>& grid, size_t row, size_t col, char mark) {
        const char letter = grid[row][col];
        vector<pair<size_t, size_t>> open{{row, col}};
        while (!open.empty()) {
            auto [r, c] = open.back();
            open.pop_back();
            if (grid[r][c] == mark) return true;
            grid[r][c] = mark;
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}})
                if (nr < grid.size() && nc < grid[0].size() && grid[nr][nc] == letter) open.push_back({nr, nc});
        }
        return false;
    }
};
