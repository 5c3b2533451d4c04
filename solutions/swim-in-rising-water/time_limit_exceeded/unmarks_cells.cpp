// Clears its marks on the way back, and so tries every path.
#include <vector>
using namespace std;

class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        const int n = grid.size();
        int low = 0, high = n * n - 1;
        while (low < high) {
            const int time = (low + high) / 2;
            seen.assign(n, vector<bool>(n));
            if (crosses(grid, 0, 0, time)) {
                high = time;
            } else {
                low = time + 1;
            }
        }
        return low;
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    vector<vector<bool>> seen;

    bool crosses(const vector<vector<int>>& grid, int r, int c, int time) {
        const int n = grid.size();
        if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c] || grid[r][c] > time) return false;
        if (r == n - 1 && c == n - 1) return true;
        seen[r][c] = true;
        for (const auto& [dr, dc] : steps) {
            if (crosses(grid, r + dr, c + dc, time)) return true;
        }
        seen[r][c] = false;
        return false;
    }
};
