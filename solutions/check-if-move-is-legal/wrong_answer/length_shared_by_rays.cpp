// Does not reset the line's length between directions.
#include <vector>
using namespace std;

class Solution {
public:
    bool checkMove(vector<vector<char>>& board, int rMove, int cMove, char color) {
        int length = 1;
        for (int v = -1; v <= 1; ++v) {
            for (int h = -1; h <= 1; ++h) {
                for (unsigned y = rMove + v, x = cMove + h; y < 8 && x < 8 && board[y][x] != '.'; y += v, x += h) {
                    ++length;
                    if (board[y][x] == color && length >= 3) return true;
                    if (board[y][x] == color) break;
                }
            }
        }
        return false;
    }
};
