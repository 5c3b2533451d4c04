// Tests the column with > 0, so a line cannot reach the first column.
#include <vector>
using namespace std;

class Solution {
public:
    bool checkMove(vector<vector<char>>& board, int rMove, int cMove, char color) {
        auto inside = [](int i, int j) { return i >= 0 && i < 8 && j > 0 && j < 8; };
        for (int di : {-1, 0, 1}) {
            for (int dj : {-1, 0, 1}) {
                int i = rMove + di, j = cMove + dj, cells = 2;
                for (; inside(i, j) && board[i][j] != '.' && board[i][j] != color; ++cells) i += di, j += dj;
                if (cells >= 3 && inside(i, j) && board[i][j] == color) return true;
            }
        }
        return false;
    }
};
