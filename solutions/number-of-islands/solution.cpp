// Idea: each piece of land still standing starts a new island, which a breadth-first search then sinks.
// Cost: O(mn) time; the queue holds one wavefront.
// Subtle: sink a cell as it is queued, or it is queued again by each of its other neighbours.
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        const int m = grid.size(), n = grid[0].size();
        queue<pair<int, int>> shore;
        const auto sink = [&](int r, int c) {
            if (r < 0 || r >= m || c < 0 || c >= n || grid[r][c] != '1') return false;
            grid[r][c] = '0';
            shore.emplace(r, c);
            return true;
        };
        int islands = 0;
        for (int start = 0; start < m * n; ++start) {
            if (sink(start / n, start % n)) ++islands;
            for (; !shore.empty(); shore.pop()) {
                const auto [r, c] = shore.front();
                for (int step : {-1, 1}) {
                    sink(r + step, c);
                    sink(r, c + step);
                }
            }
        }
        return islands;
    }
};
