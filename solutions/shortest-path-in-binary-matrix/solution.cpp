// Idea: breadth-first search in eight directions, recording how many cells the path to each cell has.
// Cost: O(n^2) time and memory.
// Subtle: either corner may be blocked, and a shortest path may have to move away from the goal.
#include <algorithm>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        const int n = grid.size();
        if (grid[0][0] == 1) return -1;
        vector<vector<int>> length(n, vector<int>(n, -1));
        length[0][0] = 1;
        queue<pair<int, int>> frontier;
        for (frontier.emplace(0, 0); !frontier.empty(); frontier.pop()) {
            const auto [r, c] = frontier.front();
            for (int y = max(0, r - 1); y < min(n, r + 2); ++y) {
                for (int x = max(0, c - 1); x < min(n, c + 2); ++x) {
                    if (grid[y][x] == 1 || length[y][x] != -1) continue;
                    length[y][x] = length[r][c] + 1;
                    frontier.emplace(y, x);
                }
            }
        }
        return length[n - 1][n - 1];
    }
};
