// Has no rule for the root of the search, and never counts it as a cut vertex.
#include <algorithm>
#include <climits>
#include <map>
#include <utility>
#include <vector>
using namespace std;

class Solution {
    map<pair<int, int>, int> depth;
    int days = 2;

    int highest(vector<vector<int>>& g, int i, int j, int level) {
        if (i < 0 || j < 0 || i == (int)g.size() || j == (int)g[0].size() || !g[i][j]) return INT_MAX;
        if (!depth.insert({{i, j}, level}).second) return depth[{i, j}];
        int top = level;
        for (int k = 1; k < 9; k += 2) {
            size_t known = depth.size();
            int reached = highest(g, i + k / 3 - 1, j + k % 3 - 1, level + 1);
            if (depth.size() > known && level > 0 && reached >= level) days = 1;
            top = min(top, reached);
        }
        return top;
    }

public:
    int minDays(vector<vector<int>>& grid) {
        size_t land = 0;
        for (int i = 0; i < (int)grid.size(); i++) {
            for (int j = 0; j < (int)grid[i].size(); j++) {
                if (grid[i][j] && land++ == 0) highest(grid, i, j, 0);
            }
        }
        return depth.size() < land ? 0 : min<int>(days, land);
    }
};
