// Marks all four neighbours before looking at any, then follows only the first friend among them.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool isSurround(vector<vector<int>>& grid, int x, int y) {
        int m = grid.size(), n = grid[0].size(), color = grid[x][y];
        int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
        vector<vector<bool>> seen(m, vector<bool>(n));
        vector<pair<int, int>> path{{x, y}};
        seen[x][y] = true;
        while (!path.empty()) {
            auto [r, c] = path.back();
            bool advanced = false;
            for (int d = 0; d < 4; d++) {
                int a = r + dx[d], b = c + dy[d];
                if (a < 0 || b < 0 || a >= m || b >= n || seen[a][b]) continue;
                seen[a][b] = true;
                if (grid[a][b] == 0) return false;
                if (grid[a][b] == color && !advanced) path.push_back({a, b}), advanced = true;
            }
            if (!advanced) path.pop_back();
        }
        return true;
    }
};
