// Clears its global marks only after a full search, so an early return leaves them for the next call.
#include <utility>
#include <vector>
using namespace std;

bool marked[500][500];

class Solution {
public:
    bool isSurround(vector<vector<int>>& grid, int x, int y) {
        int m = grid.size(), n = grid[0].size();
        vector<pair<int, int>> stones{{x, y}};
        marked[x][y] = true;
        for (size_t i = 0; i < stones.size(); i++) {
            for (int d = 0; d < 4; d++) {
                int r = stones[i].first + (d == 0) - (d == 1), c = stones[i].second + (d == 2) - (d == 3);
                if (r < 0 || c < 0 || r == m || c == n) continue;
                if (grid[r][c] == 0) return false;
                if (grid[r][c] == grid[x][y] && !marked[r][c]) marked[r][c] = true, stones.push_back({r, c});
            }
        }
        for (auto [r, c] : stones) marked[r][c] = false;
        return true;
    }
};
