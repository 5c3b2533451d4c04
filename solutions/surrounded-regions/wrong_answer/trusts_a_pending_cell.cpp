// Captures cells as the search backs out of them, before another branch has found the way to the border.
#include <vector>
using namespace std;

class Solution {
    bool enclosed(vector<vector<char>>& b, int r, int c) {
        if (r < 0 || c < 0 || r >= (int)b.size() || c >= (int)b[0].size() || b[r][c] == 'K') return false;
        if (b[r][c] == 'X') return true;
        b[r][c] = 'X';
        bool shut =
            enclosed(b, r - 1, c) && enclosed(b, r, c - 1) && enclosed(b, r + 1, c) && enclosed(b, r, c + 1);
        if (!shut) b[r][c] = 'K';
        return shut;
    }

public:
    void solve(vector<vector<char>>& board) {
        for (int r = 0; r < (int)board.size(); r++) {
            for (int c = 0; c < (int)board[0].size(); c++) enclosed(board, r, c);
        }
        for (auto& row : board) {
            for (char& cell : row) cell = cell == 'K' ? 'O' : cell;
        }
    }
};
