// Idea: search breadth-first from one gate after another, entering only the rooms that it brings closer.
// Cost: O(mn) time for each gate at worst; the queue holds one wavefront.
// Subtle: walls and gates are below every distance, so the one comparison keeps the search out of them too.
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        const int m = rooms.size(), n = rooms[0].size();
        queue<pair<int, int>> reached;
        for (int cell = 0; cell < m * n; ++cell) {
            if (rooms[cell / n][cell % n] != 0) continue;
            for (reached.emplace(cell / n, cell % n); !reached.empty(); reached.pop()) {
                const auto [r, c] = reached.front();
                for (const auto& [dr, dc] : steps) {
                    const int nr = r + dr, nc = c + dc;
                    if (nr < 0 || nr >= m || nc < 0 || nc >= n || rooms[nr][nc] <= rooms[r][c] + 1) continue;
                    rooms[nr][nc] = rooms[r][c] + 1;
                    reached.emplace(nr, nc);
                }
            }
        }
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
};
