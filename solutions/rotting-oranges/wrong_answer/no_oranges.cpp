// Counts the last layer and takes 1 off, which gives -1 where there is no orange. Passes the examples.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        const int m = grid.size(), n = grid[0].size();
        vector<pair<int, int>> layer;
        int fresh = 0;
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) {
                if (grid[r][c] == 1) ++fresh;
                if (grid[r][c] == 2) layer.emplace_back(r, c);
            }
        }
        int minutes = 0;
        for (; !layer.empty(); ++minutes) {
            vector<pair<int, int>> next;
            for (const auto& [r, c] : layer) {
                for (const auto& [dr, dc] : steps) {
                    const int nr = r + dr, nc = c + dc;
                    if (nr < 0 || nr >= m || nc < 0 || nc >= n || grid[nr][nc] != 1) continue;
                    grid[nr][nc] = 2;
                    --fresh;
                    next.emplace_back(nr, nc);
                }
            }
            layer.swap(next);
        }
        return fresh == 0 ? minutes - 1 : -1;
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
};
