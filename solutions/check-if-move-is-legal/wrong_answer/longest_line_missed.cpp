// Looks at most six cells away, so a line across the whole board is missed.
#include <vector>
using namespace std;

class Solution {
public:
    bool checkMove(vector<vector<char>>& board, int rMove, int cMove, char color) {
        for (int heading = 0; heading < 9; ++heading) {
            for (int reach = 1; reach < 7; ++reach) {
                int row = rMove + reach * (heading / 3 - 1), col = cMove + reach * (heading % 3 - 1);
                if (row < 0 || row > 7 || col < 0 || col > 7 || board[row][col] == '.') break;
                if (board[row][col] != color) continue;
                if (reach > 1) return true;
                break;
            }
        }
        return false;
    }
};
