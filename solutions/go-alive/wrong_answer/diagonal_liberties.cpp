// Looks at all eight neighbours, so a diagonal gap is a liberty and diagonal stones are one chain.
#include <utility>
#include <vector>
using namespace std;

class Solution {
    bool inside(vector<vector<int>>& b, int i, int j) {
        return i >= 0 && i < (int)b.size() && j >= 0 && j < (int)b[0].size();
    }

public:
    bool isAlive(vector<vector<int>>& board, int i, int j) {
        if (!inside(board, i, j) || board[i][j] == 0) return false;
        int color = exchange(board[i][j], -1);
        for (int r = i - 1; r <= i + 1; r++) {
            for (int c = j - 1; c <= j + 1; c++) {
                if (!inside(board, r, c)) continue;
                if (board[r][c] == 0 || (board[r][c] == color && isAlive(board, r, c))) return true;
            }
        }
        return false;
    }
};
