// Idea: mark the regions that touch the border with a third letter, then rewrite the whole board.
// Cost: O(mn) time; the recursion can be as deep as a region is large.
// Subtle: the mark doubles as the visited flag, and must be turned back into O at the end.
#include <vector>
using namespace std;

class Solution {
public:
    void solve(vector<vector<char>>& board) {
        const int lastRow = board.size() - 1, lastCol = board[0].size() - 1;
        for (int r = 0; r <= lastRow; ++r) {
            for (int c = 0; c <= lastCol; ++c) {
                if (r == 0 || c == 0 || r == lastRow || c == lastCol) spare(board, r, c);
            }
        }
        for (auto& row : board) {
            for (char& cell : row) cell = cell == 'S' ? 'O' : 'X';
        }
    }

private:
    void spare(vector<vector<char>>& board, int r, int c) {
        if (board[r][c] != 'O') return;
        board[r][c] = 'S';
        if (r > 0) spare(board, r - 1, c);
        if (c > 0) spare(board, r, c - 1);
        if (r + 1 < ssize(board)) spare(board, r + 1, c);
        if (c + 1 < ssize(board[r])) spare(board, r, c + 1);
    }
};
