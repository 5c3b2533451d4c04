// Two-pass labelling that links one label to another without finding their roots, losing earlier links.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool isSurround(vector<vector<int>>& grid, int x, int y) {
        int m = grid.size(), n = grid[0].size();
        vector<vector<int>> label(m + 2, vector<int>(n + 2));
        vector<int> same{0};
        for (int r = 1; r <= m; r++) {
            for (int c = 1; c <= n; c++) {
                if (grid[r - 1][c - 1] != grid[x][y]) continue;
                int low = min(label[r - 1][c], label[r][c - 1]), high = max(label[r - 1][c], label[r][c - 1]);
                if (high == 0) same.push_back(high = same.size());
                if (low != 0 && low != high) same[high] = low;
                label[r][c] = low ? low : high;
            }
        }
        for (int& l : same) l = same[l];
        int mine = same[label[x + 1][y + 1]];
        for (int r = 1; r <= m; r++) {
            for (int c = 1; c <= n; c++) {
                if (grid[r - 1][c - 1] != 0) continue;
                for (int l : {label[r - 1][c], label[r + 1][c], label[r][c - 1], label[r][c + 1]}) {
                    if (same[l] == mine) return false;
                }
            }
        }
        return true;
    }
};
