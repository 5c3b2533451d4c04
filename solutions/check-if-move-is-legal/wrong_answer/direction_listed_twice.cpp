// Lists down-right twice among the eight directions, and down-left not at all.
#include <vector>
using namespace std;

class Solution {
public:
    bool checkMove(vector<vector<char>>& board, int rMove, int cMove, char color) {
        int dx[] = {-1, -1, -1, 0, 0, 1, 1, 1}, dy[] = {-1, 0, 1, -1, 1, 1, 0, 1};
        for (int k = 0; k < 8; ++k) {
            int x = rMove + dx[k], y = cMove + dy[k], between = 0;
            while (x >= 0 && x < 8 && y >= 0 && y < 8 && board[x][y] != '.') {
                if (board[x][y] == color) {
                    if (between > 0) return true;
                    break;
                }
                ++between, x += dx[k], y += dy[k];
            }
        }
        return false;
    }
};
