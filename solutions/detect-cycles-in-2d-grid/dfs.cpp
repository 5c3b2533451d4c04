// Idea: walk each region depth first; meeting a visited cell other than the one just left closes a cycle.
// Cost: O(mn) time and memory; one long path recurses over 160,000 calls deep.
// Subtle: a cell is the parent only if its row and its column both match.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        rows = grid.size();
        cols = grid[0].size();
        seen.assign(rows, vector<char>(cols, false));
        for (int r = 0; r < rows; ++r) {
            for (int c = 0; c < cols; ++c) {
                if (!seen[r][c] && findsCycle(grid, r, c, -1, -1)) return true;
            }
        }
        return false;
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    int rows = 0, cols = 0;
    vector<vector<char>> seen;

    bool findsCycle(const vector<vector<char>>& grid, int r, int c, int parentRow, int parentCol) {
        seen[r][c] = true;
        for (const auto& [dr, dc] : steps) {
            const int nr = r + dr, nc = c + dc;
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || grid[nr][nc] != grid[r][c]) continue;
            if (nr == parentRow && nc == parentCol) continue;
            if (seen[nr][nc] || findsCycle(grid, nr, nc, r, c)) return true;
        }
        return false;
    }
};
