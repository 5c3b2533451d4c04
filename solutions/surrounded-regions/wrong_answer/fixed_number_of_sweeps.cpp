// Spreads safety in m + n sweeps of the board, too few for a corridor that winds up and down.
#include <vector>
using namespace std;

class Solution {
public:
    void solve(vector<vector<char>>& board) {
        int m = board.size(), n = board[0].size();
        auto safe = [&](int r, int c) { return r < 0 || c < 0 || r == m || c == n || board[r][c] == '+'; };
        for (int sweep = 0; sweep < m + n; sweep++) {
            for (int r = 0; r < m; r++) {
                for (int c = 0; c < n; c++) {
                    if (board[r][c] != 'O') continue;
                    if (safe(r - 1, c) || safe(r + 1, c) || safe(r, c - 1) || safe(r, c + 1))
                        board[r][c] = '+';
                }
            }
        }
        for (auto& line : board) {
            for (char& ch : line) ch = ch == '+' ? 'O' : 'X';
        }
    }
};
