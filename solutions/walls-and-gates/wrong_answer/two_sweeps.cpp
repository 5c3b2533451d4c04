// Sweeps once forwards and once backwards, which misses winding ways.
#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        const int m = rooms.size(), n = rooms[0].size();
        auto pull = [&](int r, int c, int nr, int nc) {
            if (nr < 0 || nr >= m || nc < 0 || nc >= n || rooms[nr][nc] == -1 || rooms[nr][nc] == INT_MAX)
                return;
            rooms[r][c] = min(rooms[r][c], rooms[nr][nc] + 1);
        };
        for (int i = 0; i < 2 * m * n; i++) {
            int cell = i < m * n ? i : 2 * m * n - 1 - i, r = cell / n, c = cell % n;
            for (auto [dr, dc] : steps) pull(r, c, r + dr, c + dc);
        }
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
};
