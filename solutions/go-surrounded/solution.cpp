// Idea: breadth-first search over the chain; the first empty point seen is a liberty.
// Cost: O(mn) time and memory.
// Subtle: the edge is no liberty, and a stone is marked when it is queued, not when it is taken out.
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool isSurround(vector<vector<int>>& grid, int x, int y) {
        const int rows = grid.size(), cols = grid[0].size();
        const int steps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        vector<vector<bool>> seen(rows, vector<bool>(cols));
        queue<pair<int, int>> chain;
        chain.emplace(x, y);
        seen[x][y] = true;
        while (!chain.empty()) {
            const auto [r, c] = chain.front();
            chain.pop();
            for (const auto& [dr, dc] : steps) {
                const int nr = r + dr, nc = c + dc;
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || seen[nr][nc]) continue;
                if (grid[nr][nc] == 0) return false;
                if (grid[nr][nc] != grid[x][y]) continue;
                seen[nr][nc] = true;
                chain.emplace(nr, nc);
            }
        }
        return true;
    }
};
