// Idea: from the move, walk each of the eight rays over the opponent's stones and see what ends the run.
// Cost: at most 27 cells are read; no extra memory.
// Subtle: the run must hold at least one stone, and both the edge and a free cell spoil it.
#include <vector>
using namespace std;

class Solution {
public:
    bool checkMove(vector<vector<char>>& board, int rMove, int cMove, char color) {
        const char opponent = color == 'B' ? 'W' : 'B';
        const auto at = [&](int r, int c) { return r < 0 || r >= 8 || c < 0 || c >= 8 ? '.' : board[r][c]; };
        for (int dr = -1; dr <= 1; ++dr) {
            for (int dc = -1; dc <= 1; ++dc) {
                // With dr and dc both 0 this looks at the move's own cell, which is free.
                int distance = 1;
                while (at(rMove + distance * dr, cMove + distance * dc) == opponent) ++distance;
                if (distance > 1 && at(rMove + distance * dr, cMove + distance * dc) == color) return true;
            }
        }
        return false;
    }
};
