// Keeps the opponent's colour in a static variable, which only the first call sets.
#include <vector>
using namespace std;

class Solution {
public:
    bool checkMove(vector<vector<char>>& board, int rMove, int cMove, char color) {
        static const char opponent = color == 'W' ? 'B' : 'W';
        auto holds = [&](size_t r, size_t c, char stone) { return r < 8 && c < 8 && board[r][c] == stone; };
        for (int n = 0; n < 9; ++n) {
            int a = n / 3 - 1, b = n % 3 - 1, run = 0;
            while (holds(rMove + (run + 1) * a, cMove + (run + 1) * b, opponent)) ++run;
            if (run > 0 && holds(rMove + (run + 1) * a, cMove + (run + 1) * b, color)) return true;
        }
        return false;
    }
};
