// Leaves out the step up and to the left, as if moving straight away from the goal could never help.
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size(), moves[7][2] = {{1, 1}, {0, 1}, {1, 0}, {1, -1}, {-1, 1}, {0, -1}, {-1, 0}};
        if (grid[0][0] || grid[n - 1][n - 1]) return -1;
        queue<pair<int, int>> q;
        grid[0][0] = 1;
        for (q.push({0, 0}); !q.empty(); q.pop()) {
            auto [r, c] = q.front();
            for (auto [dr, dc] : moves) {
                if (r + dr < 0 || r + dr == n || c + dc < 0 || c + dc == n || grid[r + dr][c + dc]) continue;
                grid[r + dr][c + dc] = grid[r][c] + 1;
                q.push({r + dr, c + dc});
            }
        }
        return grid[n - 1][n - 1] ? grid[n - 1][n - 1] : -1;
    }
};
