// Depth-first search that gives up only on a strictly longer path, and so walks every shortest one.
#include <climits>
#include <vector>
using namespace std;

class Solution {
    vector<vector<int>> shortest;

    void walk(vector<vector<int>>& g, size_t r, size_t c, int cells) {
        if (r >= g.size() || c >= g.size() || g[r][c] || cells > shortest[r][c]) return;
        shortest[r][c] = cells;
        for (int dr : {1, 0, -1}) {
            for (int dc : {1, 0, -1}) walk(g, r + dr, c + dc, cells + 1);
        }
    }

public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        shortest.assign(grid.size(), vector<int>(grid.size(), INT_MAX));
        walk(grid, 0, 0, 1);
        return shortest.back().back() == INT_MAX ? -1 : shortest.back().back();
    }
};
