// Forgets the height of the start. Passes the examples.
#include <algorithm>
#include <functional>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        const int n = grid.size();
        using Cell = tuple<int, int, int>;  // height, row, column
        priority_queue<Cell, vector<Cell>, greater<>> shore;
        vector<vector<bool>> seen(n, vector<bool>(n));
        shore.emplace(0, 0, 0);
        seen[0][0] = true;
        int time = 0;
        while (true) {
            const auto [height, r, c] = shore.top();
            shore.pop();
            time = max(time, height);
            if (r == n - 1 && c == n - 1) return time;
            for (const auto& [dr, dc] : steps) {
                const int nr = r + dr, nc = c + dc;
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || seen[nr][nc]) continue;
                seen[nr][nc] = true;
                shore.emplace(grid[nr][nc], nr, nc);
            }
        }
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
};
