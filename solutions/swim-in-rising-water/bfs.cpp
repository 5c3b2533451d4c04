// Idea: bisect the time, and ask a breadth-first search whether the covered cells join the corners.
// Cost: O(n^2 log n) time; O(n^2) memory.
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        const int n = grid.size();
        int low = 0, high = n * n - 1;
        while (low < high) {
            const int time = (low + high) / 2;
            if (crosses(grid, time)) {
                high = time;
            } else {
                low = time + 1;
            }
        }
        return low;
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    static bool crosses(const vector<vector<int>>& grid, int time) {
        const int n = grid.size();
        vector<vector<bool>> seen(n, vector<bool>(n));
        queue<pair<int, int>> reached;
        const auto reach = [&](int r, int c) {
            if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c] || grid[r][c] > time) return;
            seen[r][c] = true;
            reached.emplace(r, c);
        };
        for (reach(0, 0); !reached.empty(); reached.pop()) {
            const auto [r, c] = reached.front();
            for (const auto& [dr, dc] : steps) reach(r + dr, c + dc);
        }
        return seen[n - 1][n - 1];
    }
};
