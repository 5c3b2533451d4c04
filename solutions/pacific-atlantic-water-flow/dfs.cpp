// Idea: climb from each coast depth-first, against the flow, and keep the cells that both searches reach.
// Cost: O(mn) time and memory; the recursion may be mn deep.
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        const int m = heights.size(), n = heights[0].size();
        vector<vector<bool>> pacific(m, vector<bool>(n)), atlantic = pacific;
        for (int r = 0; r < m; ++r) {
            climb(heights, pacific, r, 0, 0);
            climb(heights, atlantic, r, n - 1, 0);
        }
        for (int c = 0; c < n; ++c) {
            climb(heights, pacific, 0, c, 0);
            climb(heights, atlantic, m - 1, c, 0);
        }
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

    static void climb(const vector<vector<int>>& heights, vector<vector<bool>>& drains, int r, int c,
                      int from) {
        if (r < 0 || r >= ssize(heights) || c < 0 || c >= ssize(heights[0])) return;
        if (drains[r][c] || heights[r][c] < from) return;
        drains[r][c] = true;
        for (const auto& [dr, dc] : steps) climb(heights, drains, r + dr, c + dc, heights[r][c]);
    }
};
