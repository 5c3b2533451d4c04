// Numbers a cell row * rows + column, so cells of a wide grid share numbers.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        int m = grid.size(), n = grid[0].size();
        leader.assign(m * m + n, -1);
        for (int i = 0; i < m; ++i) {
            for (int j = 0; j < n; ++j) {
                if (i + 1 < m && grid[i][j] == grid[i + 1][j] && closes(i * m + j, (i + 1) * m + j)) return true;
                if (j + 1 < n && grid[i][j] == grid[i][j + 1] && closes(i * m + j, i * m + j + 1)) return true;
            }
        }
        return false;
    }

private:
    vector<int> leader;
    int top(int x) { return leader[x] < 0 ? x : leader[x] = top(leader[x]); }

    bool closes(int a, int b) {
        if (top(a) == top(b)) return true;
        leader[top(b)] = top(a);
        return false;
    }
};
