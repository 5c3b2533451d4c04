// Measures the island afresh for each cell of water.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int largestIsland(vector<vector<int>>& grid) {
        int n = grid.size(), largest = 0;
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < n; ++c) {
                if (grid[r][c] != 0) continue;
                auto trial = grid;
                trial[r][c] = 1;
                largest = max(largest, label(trial, r, c, 2));
            }
        }
        return largest == 0 ? n * n : largest;
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    // Writes `name` over the island of (r, c), and returns its area.
    static int label(vector<vector<int>>& grid, int r, int c, int name) {
        if (r < 0 || r >= ssize(grid) || c < 0 || c >= ssize(grid) || grid[r][c] != 1) return 0;
        grid[r][c] = name;
        int area = 1;
        for (const auto& [dr, dc] : steps) area += label(grid, r + dr, c + dc, name);
        return area;
    }
};
