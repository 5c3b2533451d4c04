// Reads the cell after a run of opponents without checking that the run stopped short of the edge.
#include <vector>
using namespace std;

class Solution {
public:
    bool checkMove(vector<vector<char>>& board, int rMove, int cMove, char color) {
        char rival = color == 'W' ? 'B' : 'W';
        for (int turn = 0; turn < 9; ++turn) {
            int r = rMove + turn / 3 - 1, c = cMove + turn % 3 - 1;
            bool crossed = false;
            while (0 <= r && r < 8 && 0 <= c && c < 8 && board[r][c] == rival) {
                crossed = true;
                r += turn / 3 - 1, c += turn % 3 - 1;
            }
            if (crossed && board[r][c] == color) return true;
        }
        return false;
    }
};
