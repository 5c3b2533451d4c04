// Accepts a stone of the same colour right next to the move, with nothing in between.
#include <vector>
using namespace std;

class Solution {
public:
    bool checkMove(vector<vector<char>>& board, int rMove, int cMove, char color) {
        for (int d = 0; d < 9; ++d) {
            unsigned r = rMove + d / 3 - 1, c = cMove + d % 3 - 1;
            for (; r < 8 && c < 8 && board[r][c] != '.'; r += d / 3 - 1, c += d % 3 - 1)
                if (board[r][c] == color) return true;
        }
        return false;
    }
};
