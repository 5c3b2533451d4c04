// Searches for a gate from each room.
#include <climits>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        const int m = rooms.size(), n = rooms[0].size();
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) {
                if (rooms[r][c] == INT_MAX) rooms[r][c] = nearest(rooms, r, c);
            }
        }
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    int nearest(vector<vector<int>>& rooms, int row, int column) {
        const int m = rooms.size(), n = rooms[0].size();
        vector<vector<int>> distance(m, vector<int>(n, -1));
        distance[row][column] = 0;
        queue<pair<int, int>> reached;
        for (reached.emplace(row, column); !reached.empty(); reached.pop()) {
            auto [r, c] = reached.front();
            if (rooms[r][c] == 0) return distance[r][c];
            for (const auto& [dr, dc] : steps) {
                const int nr = r + dr, nc = c + dc;
                if (nr < 0 || nr >= m || nc < 0 || nc >= n || rooms[nr][nc] == -1 || distance[nr][nc] != -1)
                    continue;
                distance[nr][nc] = distance[r][c] + 1;
                reached.emplace(nr, nc);
            }
        }
        return INT_MAX;
    }
};
