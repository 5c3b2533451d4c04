// Reads the cell on the right before checking that there is one.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        int m = grid.size(), n = grid[0].size();
        for (int cell = 0; cell < m * n; ++cell) group.push_back(cell);
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) {
                if (grid[r][c + 1] == grid[r][c] && c + 1 < n && !merge(r * n + c, r * n + c + 1)) return true;
                if (r + 1 < m && grid[r + 1][c] == grid[r][c] && !merge(r * n + c, r * n + c + n)) return true;
            }
        }
        return false;
    }

private:
    vector<int> group;

    bool merge(int a, int b) {
        while (group[a] != a) a = group[a] = group[group[a]];
        while (group[b] != b) b = group[b] = group[group[b]];
        group[b] = a;
        return a != b;
    }
};
