// Idea: sink each island with a breadth-first search, whose list of cells gives the area.
// Cost: O(mn) time and memory.
// Subtle: sink a cell as it is listed, or a second neighbour lists it again.
#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        const int m = grid.size(), n = grid[0].size();
        int largest = 0;
        for (int start = 0; start < m * n; ++start) {
            if (grid[start / n][start % n] == 0) continue;
            grid[start / n][start % n] = 0;
            vector<pair<int, int>> island{{start / n, start % n}};
            for (int i = 0; i < ssize(island); ++i) {
                const auto [r, c] = island[i];
                for (const auto& [dr, dc] : steps) {
                    const int nr = r + dr, nc = c + dc;
                    if (nr < 0 || nr >= m || nc < 0 || nc >= n || grid[nr][nc] == 0) continue;
                    grid[nr][nc] = 0;
                    island.emplace_back(nr, nc);
                }
            }
            largest = max(largest, static_cast<int>(island.size()));
        }
        return largest;
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
};
