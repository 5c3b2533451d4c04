// Steps through the board as one array of 64 cells, so lines wrap round the sides.
#include <vector>
using namespace std;

class Solution {
public:
    bool checkMove(vector<vector<char>>& board, int rMove, int cMove, char color) {
        for (int stride : {-9, -8, -7, -1, 1, 7, 8, 9}) {
            int first = rMove * 8 + cMove + stride;
            for (int at = first; at >= 0 && at < 64 && board[at / 8][at % 8] != '.'; at += stride) {
                if (board[at / 8][at % 8] != color) continue;
                if (at != first) return true;
                break;
            }
        }
        return false;
    }
};
