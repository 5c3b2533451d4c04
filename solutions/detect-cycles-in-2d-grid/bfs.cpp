// Idea: flood each region breadth first; a second way into a cell closes a cycle.
// Cost: O(mn) time and memory.
// Subtle: cells are marked as they are queued, and each entry carries its parent so as not to step back.
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        const int rows = grid.size(), cols = grid[0].size();
        vector<vector<char>> seen(rows, vector<char>(cols, false));
        queue<Visit> pending;
        for (int r = 0; r < rows; ++r) {
            for (int c = 0; c < cols; ++c) {
                if (seen[r][c]) continue;
                seen[r][c] = true;
                for (pending.push({r, c, -1, -1}); !pending.empty(); pending.pop()) {
                    const Visit visit = pending.front();
                    for (const auto& [dr, dc] : steps) {
                        const int nr = visit.row + dr, nc = visit.col + dc;
                        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                        if (grid[nr][nc] != grid[r][c]) continue;
                        if (nr == visit.parentRow && nc == visit.parentCol) continue;
                        if (seen[nr][nc]) return true;
                        seen[nr][nc] = true;
                        pending.push({nr, nc, visit.row, visit.col});
                    }
                }
            }
        }
        return false;
    }

private:
    struct Visit {
        int row, col, parentRow, parentCol;
    };
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
};
