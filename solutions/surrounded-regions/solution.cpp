// Idea: search breadth-first from every O on the border; the O cells that it never reaches are captured.
// Cost: O(mn) time and memory.
// Subtle: it is easier to find what escapes than to decide, region by region, what does not.
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void solve(vector<vector<char>>& board) {
        const int m = board.size(), n = board[0].size();
        vector<vector<char>> result(m, vector<char>(n, 'X'));
        queue<pair<int, int>> safe;
        const auto rescue = [&](int r, int c) {
            if (r < 0 || r >= m || c < 0 || c >= n || board[r][c] == result[r][c]) return;
            result[r][c] = 'O';
            safe.emplace(r, c);
        };
        for (int r = 0; r < m; ++r) rescue(r, 0), rescue(r, n - 1);
        for (int c = 0; c < n; ++c) rescue(0, c), rescue(m - 1, c);
        while (!safe.empty()) {
            const auto [r, c] = safe.front();
            safe.pop();
            rescue(r - 1, c);
            rescue(r + 1, c);
            rescue(r, c - 1);
            rescue(r, c + 1);
        }
        board = result;
    }
};
