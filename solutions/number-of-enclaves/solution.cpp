// Idea: sink all land that a breadth-first search reaches from the border, and count what is left.
// Cost: O(mn) time; the queue holds one wavefront.
#include <algorithm>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int numEnclaves(vector<vector<int>>& grid) {
        const int m = grid.size(), n = grid[0].size();
        queue<pair<int, int>> shore;
        const auto sink = [&](int r, int c) {
            if (r < 0 || r >= m || c < 0 || c >= n || grid[r][c] == 0) return;
            grid[r][c] = 0;
            shore.emplace(r, c);
        };
        for (int r = 0; r < m; ++r) {
            sink(r, 0);
            sink(r, n - 1);
        }
        for (int c = 0; c < n; ++c) {
            sink(0, c);
            sink(m - 1, c);
        }
        for (; !shore.empty(); shore.pop()) {
            const auto [r, c] = shore.front();
            for (const auto& [dr, dc] : steps) sink(r + dr, c + dc);
        }
        int enclosed = 0;
        for (const auto& row : grid) enclosed += ranges::count(row, 1);
        return enclosed;
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
};
