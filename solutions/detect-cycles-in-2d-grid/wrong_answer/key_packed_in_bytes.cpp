// Packs a cell as row << 8 | column, so columns from 256 on collide with the next row.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        height = grid.size(), width = grid[0].size();
        known.assign((height + 2) << 8, 0);
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x)
                if (!known[y << 8 | x] && explore(grid, y, x, -1)) return true;
        return false;
    }

private:
    int height, width;
    vector<char> known;

    bool explore(vector<vector<char>>& grid, int y, int x, int from) {
        known[y << 8 | x] = 1;
        for (int d : {1, 3, 5, 7}) {
            int ny = y + d / 3 - 1, nx = x + d % 3 - 1;
            if (ny < 0 || nx < 0 || ny >= height || nx >= width || grid[ny][nx] != grid[y][x]) continue;
            int key = ny << 8 | nx;
            if (key != from && (known[key] || explore(grid, ny, nx, y << 8 | x))) return true;
        }
        return false;
    }
};
