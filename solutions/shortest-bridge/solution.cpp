// Idea: mark one island depth-first, and grow it breadth-first, a layer at a time, until it touches the
// other.
// Cost: O(n^2) time and memory.
// Subtle: the search starts from every cell of the island at once.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int shortestBridge(vector<vector<int>>& grid) {
        const int n = grid.size();
        Cells layer;
        for (int cell = 0; layer.empty(); ++cell) collect(grid, cell / n, cell % n, layer);
        for (int length = 0; !layer.empty(); ++length) {
            Cells next;
            for (const auto& [r, c] : layer) {
                for (const auto& [dr, dc] : steps) {
                    const int nr = r + dr, nc = c + dc;
                    if (nr < 0 || nr >= n || nc < 0 || nc >= n || grid[nr][nc] == 2) continue;
                    if (grid[nr][nc] == 1) return length;
                    grid[nr][nc] = 2;
                    next.emplace_back(nr, nc);
                }
            }
            layer.swap(next);
        }
        return -1;
    }

private:
    using Cells = vector<pair<int, int>>;
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    // Marks the island of (r, c) with 2, and adds its cells to `island`.
    static void collect(vector<vector<int>>& grid, int r, int c, Cells& island) {
        if (r < 0 || r >= ssize(grid) || c < 0 || c >= ssize(grid) || grid[r][c] != 1) return;
        grid[r][c] = 2;
        island.emplace_back(r, c);
        for (const auto& [dr, dc] : steps) collect(grid, r + dr, c + dc, island);
    }
};
