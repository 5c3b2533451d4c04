// Unmarks a stone when the search backs out of it, and so tries every path through a thick chain.
#include <vector>
using namespace std;

class Solution {
    bool explore(vector<vector<int>>& b, int i, int j, int color) {
        if (i < 0 || i >= (int)b.size() || j < 0 || j >= (int)b[0].size()) return false;
        if (b[i][j] != color) return b[i][j] == 0;
        b[i][j] = -1;
        bool found = explore(b, i, j + 1, color) || explore(b, i, j - 1, color) ||
                     explore(b, i + 1, j, color) || explore(b, i - 1, j, color);
        b[i][j] = color;
        return found;
    }

public:
    bool isAlive(vector<vector<int>>& board, int i, int j) {
        bool onBoard = i >= 0 && i < (int)board.size() && j >= 0 && j < (int)board[0].size();
        return onBoard && board[i][j] != 0 && explore(board, i, j, board[i][j]);
    }
};
