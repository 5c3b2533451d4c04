// Tests each cell that it steps to, but not the one that it starts on.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        size_t n = grid.size();
        vector<size_t> level{0};
        for (int cells = 1; !level.empty(); cells++) {
            for (size_t p : exchange(level, {})) {
                if (p == n * n - 1) return cells;
                for (int k = 0; k < 9; k++) {
                    size_t r = p / n + k / 3 - 1, c = p % n + k % 3 - 1;
                    if (r < n && c < n && exchange(grid[r][c], 1) == 0) level.push_back(r * n + c);
                }
            }
        }
        return -1;
    }
};
