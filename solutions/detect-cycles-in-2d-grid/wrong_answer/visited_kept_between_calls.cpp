// Marks cells in a static table that it never clears, so later grids start out partly visited.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        for (unsigned i = 0; i < grid.size(); ++i)
            for (unsigned j = 0; j < grid[i].size(); ++j)
                if (!done[i][j] && visit(grid, i, j, i, j, grid[i][j])) return true;
        return false;
    }

private:
    static inline bool done[500][500];

    bool visit(vector<vector<char>>& grid, unsigned i, unsigned j, unsigned pi, unsigned pj, char letter) {
        if (i >= grid.size() || j >= grid[i].size() || grid[i][j] != letter) return false;
        if (done[i][j]) return true;
        done[i][j] = true;
        return (i + 1 != pi && visit(grid, i + 1, j, i, j, letter)) ||
               (i - 1 != pi && visit(grid, i - 1, j, i, j, letter)) ||
               (j + 1 != pj && visit(grid, i, j + 1, i, j, letter)) ||
               (j - 1 != pj && visit(grid, i, j - 1, i, j, letter));
    }
};
