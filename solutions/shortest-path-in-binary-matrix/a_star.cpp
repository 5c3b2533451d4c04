// Idea: A*, guided by the number of king's moves that the goal would be away on an empty grid.
// Cost: O(n^2 log n) time at worst, and much less on open grids.
// Subtle: a cell is settled when it leaves the heap; closing it when it is pushed loses shorter paths.
#include <algorithm>
#include <functional>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        const int last = grid.size() - 1;
        using Entry = tuple<int, int, int>;  // cells so far plus the estimate, row, column
        priority_queue<Entry, vector<Entry>, greater<>> open;
        const auto estimate = [&](int r, int c) { return last - min(r, c); };
        const auto offer = [&](int r, int c, int cells) {
            if (min(r, c) >= 0 && max(r, c) <= last && grid[r][c] == 0)
                open.emplace(cells + estimate(r, c), r, c);
        };
        offer(0, 0, 1);
        while (!open.empty()) {
            const auto [bound, r, c] = open.top();
            open.pop();
            if (r == last && c == last) return bound;
            if (exchange(grid[r][c], 1) == 1) continue;
            for (int d = 0; d < 9; ++d) offer(r + d / 3 - 1, c + d % 3 - 1, bound - estimate(r, c) + 1);
        }
        return -1;
    }
};
