// Lets water run only to strictly lower cells.
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        const int m = heights.size(), n = heights[0].size();
        const auto pacific = drains_to(heights, 0, 0);
        const auto atlantic = drains_to(heights, m - 1, n - 1);
        vector<vector<int>> both;
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) {
                if (pacific[r][c] && atlantic[r][c]) both.push_back({r, c});
            }
        }
        return both;
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    // The cells from which water gets to this row or this column.
    static vector<vector<bool>> drains_to(const vector<vector<int>>& heights, int row, int column) {
        const int m = heights.size(), n = heights[0].size();
        vector<vector<bool>> drains(m, vector<bool>(n));
        queue<pair<int, int>> reached;
        const auto reach = [&](int r, int c) {
            if (!drains[r][c]) reached.emplace(r, c);
            drains[r][c] = true;
        };
        for (int r = 0; r < m; ++r) reach(r, column);
        for (int c = 0; c < n; ++c) reach(row, c);
        for (; !reached.empty(); reached.pop()) {
            const auto [r, c] = reached.front();
            for (const auto& [dr, dc] : steps) {
                const int nr = r + dr, nc = c + dc;
                if (nr < 0 || nr >= m || nc < 0 || nc >= n) continue;
                if (heights[nr][nc] > heights[r][c]) reach(nr, nc);
            }
        }
        return drains;
    }
};
