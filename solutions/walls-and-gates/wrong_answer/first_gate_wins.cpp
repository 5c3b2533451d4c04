// Leaves a room to the first gate that reaches it.
#include <climits>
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
                    if (nr < 0 || nr >= m || nc < 0 || nc >= n || rooms[nr][nc] != INT_MAX) continue;
                    rooms[nr][nc] = rooms[r][c] + 1;
                    reached.emplace(nr, nc);
                }
            }
        }
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
};
