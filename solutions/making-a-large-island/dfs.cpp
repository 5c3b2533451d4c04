// Idea: label and measure each island depth-first. A cell of water is then worth 1 plus the islands beside
// it.
// Cost: O(n^2) time and memory; the recursion may be n^2 deep.
// Subtle: one island may touch a cell on several sides, and there may be no water at all.
#include <algorithm>
#include <set>
#include <vector>
using namespace std;

class Solution {
public:
    int largestIsland(vector<vector<int>>& grid) {
        const int n = grid.size();
        vector<int> area(2);  // by label; 0 and 1 are not labels
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < n; ++c) {
                if (grid[r][c] == 1) area.push_back(label(grid, r, c, area.size()));
            }
        }
        int largest = ranges::max(area);
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < n; ++c) {
                if (grid[r][c] != 0) continue;
                set<int> touching;
                for (const auto& [dr, dc] : steps) {
                    const int nr = r + dr, nc = c + dc;
                    if (nr < 0 || nr >= n || nc < 0 || nc >= n || grid[nr][nc] == 0) continue;
                    touching.insert(grid[nr][nc]);
                }
                int joined = 1;
                for (const int island : touching) joined += area[island];
                largest = max(largest, joined);
            }
        }
        return largest;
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
