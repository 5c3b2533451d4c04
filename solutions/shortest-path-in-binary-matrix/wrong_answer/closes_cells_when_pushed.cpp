// A* that closes a cell as it is pushed, so a longer path that gets there first keeps it.
#include <algorithm>
#include <array>
#include <set>
#include <vector>
using namespace std;

class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size();
        if (grid[0][0]) return -1;
        set<array<int, 4>> best{{n, 1, 0, 0}};
        grid[0][0] = 1;
        while (!best.empty()) {
            auto [guess, steps, r, c] = *best.begin();
            best.erase(best.begin());
            if (r == n - 1 && c == n - 1) return steps;
            for (int y : {r - 1, r, r + 1}) {
                for (int x : {c - 1, c, c + 1}) {
                    if (y < 0 || x < 0 || y >= n || x >= n || grid[y][x]) continue;
                    grid[y][x] = 1;
                    best.insert({steps + n - min(y, x), steps + 1, y, x});
                }
            }
        }
        return -1;
    }
};
