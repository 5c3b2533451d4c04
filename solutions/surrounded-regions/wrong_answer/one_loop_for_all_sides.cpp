// Walks all four sides in one loop up to the shorter side, so a long board's border is only partly seen.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
    void keep(vector<vector<char>>& b, size_t i, size_t j) {
        if (i >= b.size() || j >= b[0].size() || b[i][j] != 'O') return;
        b[i][j] = '*';
        keep(b, i + 1, j), keep(b, i - 1, j), keep(b, i, j + 1), keep(b, i, j - 1);
    }

public:
    void solve(vector<vector<char>>& board) {
        size_t m = board.size(), n = board[0].size();
        for (size_t k = 0; k < min(m, n); k++) {
            keep(board, k, 0), keep(board, k, n - 1), keep(board, 0, k), keep(board, m - 1, k);
        }
        for (size_t p = 0; p < m * n; p++) board[p / n][p % n] = board[p / n][p % n] == '*' ? 'O' : 'X';
    }
};
