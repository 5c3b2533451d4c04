// Marks a stone when it leaves the queue, so a thick chain queues it once for every shortest path.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool isSurround(vector<vector<int>>& grid, int x, int y) {
        int m = grid.size(), n = grid[0].size(), color = grid[x][y], step[] = {-1, 0, 1, 0, -1};
        vector<pair<int, int>> waiting{{x, y}};
        while (!waiting.empty()) {
            auto [r, c] = waiting.front();
            waiting.erase(waiting.begin());
            grid[r][c] = 3;
            for (int d = 0; d < 4; d++) {
                int nr = r + step[d], nc = c + step[d + 1];
                if (nr < 0 || nc < 0 || nr >= m || nc >= n) continue;
                if (grid[nr][nc] == 0) return false;
                if (grid[nr][nc] == color) waiting.push_back({nr, nc});
            }
        }
        return true;
    }
};
