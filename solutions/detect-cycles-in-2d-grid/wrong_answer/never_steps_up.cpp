// Leaves out the step upwards, since the scan starts at the top; the second arm of a U then looks like a cycle.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        visited.assign(grid.size(), vector<int>(grid[0].size()));
        for (size_t i = 0; i < grid.size(); ++i)
            for (size_t j = 0; j < grid[0].size(); ++j)
                if (!visited[i][j] && walk(grid, i, j, 0, grid[i][j])) return true;
        return false;
    }

private:
    vector<vector<int>> visited;

    bool walk(vector<vector<char>>& grid, size_t i, size_t j, int sideways, char letter) {
        if (i >= grid.size() || j >= grid[0].size() || grid[i][j] != letter) return false;
        if (visited[i][j]++) return true;
        return walk(grid, i + 1, j, 0, letter) || (sideways >= 0 && walk(grid, i, j + 1, 1, letter)) ||
               (sideways <= 0 && walk(grid, i, j - 1, -1, letter));
    }
};
