// Queues point numbers as 16-bit integers, which wrap on boards of more than 65,536 points.
#include <cstdint>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool isSurround(vector<vector<int>>& grid, int x, int y) {
        int m = grid.size(), n = grid[0].size(), color = grid[x][y];
        vector<uint16_t> todo(1, x * n + y);
        grid[x][y] = -1;
        for (size_t head = 0; head < todo.size(); head++) {
            int r = todo[head] / n, c = todo[head] % n;
            for (auto [a, b] : {pair<int, int>{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (a < 0 || a >= m || b < 0 || b >= n) continue;
                if (grid[a][b] == 0) return false;
                if (grid[a][b] == color) grid[a][b] = -1, todo.push_back(a * n + b);
            }
        }
        return true;
    }
};
