// Works out the room above the move from its column instead of its row.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool checkMove(vector<vector<char>>& board, int rMove, int cMove, char color) {
        for (int dr = -1; dr <= 1; ++dr) {
            for (int dc = -1; dc <= 1; ++dc) {
                int room = min(dr < 0 ? cMove : dr > 0 ? 7 - rMove : 7, dc < 0 ? cMove : dc > 0 ? 7 - cMove : 7);
                for (int k = 1; k <= room && rMove + k * dr >= 0; ++k) {
                    char stone = board[rMove + k * dr][cMove + k * dc];
                    if (stone == color && k > 1) return true;
                    if (stone == color || stone == '.') break;
                }
            }
        }
        return false;
    }
};
