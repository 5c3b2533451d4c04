// Adds an island once for each side on which it touches the cell.
#include <algorithm>
#include <set>
#include <utility>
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
                multiset<int> touching;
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

    // Writes `name` over the island of (row, column), and returns its area.
    static int label(vector<vector<int>>& grid, int row, int column, int name) {
        const int n = grid.size();
        grid[row][column] = name;
        vector<pair<int, int>> island{{row, column}};
        for (int i = 0; i < ssize(island); ++i) {
            const auto [r, c] = island[i];
            for (const auto& [dr, dc] : steps) {
                const int nr = r + dr, nc = c + dc;
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || grid[nr][nc] != 1) continue;
                grid[nr][nc] = name;
                island.emplace_back(nr, nc);
            }
        }
        return island.size();
    }
};
