// Tests the query with > instead of >=, so row m and column n are read.
#include <vector>
using namespace std;

class Solution {
    bool hasAir(vector<vector<int>>& b, size_t i, size_t j, int color) {
        if (i >= b.size() || j >= b[0].size()) return false;
        if (b[i][j] != color) return b[i][j] == 0;
        b[i][j] = 3;
        return hasAir(b, i - 1, j, color) || hasAir(b, i, j - 1, color) || hasAir(b, i + 1, j, color) ||
               hasAir(b, i, j + 1, color);
    }

public:
    bool isAlive(vector<vector<int>>& board, int i, int j) {
        if (i < 0 || j < 0 || i > (int)board.size() || j > (int)board[0].size()) return false;
        return board[i][j] != 0 && hasAir(board, i, j, board[i][j]);
    }
};
