// Keeps walking when the next stone has the same colour, and accepts a later one.
#include <vector>
using namespace std;

class Solution {
public:
    bool checkMove(vector<vector<char>>& board, int rMove, int cMove, char color) {
        for (int down = -1; down < 2; ++down) {
            for (int across = -1; across < 2; ++across) {
                int opponents = 0;
                for (int r = rMove + down, c = cMove + across; (r | c) >> 3 == 0; r += down, c += across) {
                    if (board[r][c] == '.') break;
                    if (board[r][c] != color) ++opponents;
                    else if (opponents > 0) return true;
                }
            }
        }
        return false;
    }
};
