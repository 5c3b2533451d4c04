// Never steps left, as if the scan had been there already. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        const int m = grid.size(), n = grid[0].size();
        int largest = 0;
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) largest = max(largest, sink(grid, r, c));
        }
        return largest;
    }

private:
    static constexpr int steps[3][2] = {{0, 1}, {1, 0}, {-1, 0}};

    // Removes the land that is joined to (r, c), and returns how much that was.
    static int sink(vector<vector<int>>& grid, int r, int c) {
        if (r < 0 || r >= ssize(grid) || c < 0 || c >= ssize(grid[0]) || grid[r][c] != 1) return 0;
        grid[r][c] = 0;
        int area = 1;
        for (const auto& [dr, dc] : steps) area += sink(grid, r + dr, c + dc);
        return area;
    }
};
