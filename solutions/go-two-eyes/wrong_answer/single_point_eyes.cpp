// Counts only eyes of one point whose neighbours all belong to the chain: no larger eyes, no shared ones.
#include <vector>
using namespace std;

class Solution {
    bool off(vector<vector<int>>& b, size_t r, size_t c) { return r >= b.size() || c >= b[0].size(); }

    void claim(vector<vector<int>>& b, int r, int c, int color) {
        if (off(b, r, c) || b[r][c] != color) return;
        b[r][c] = 5;
        claim(b, r + 1, c, color), claim(b, r, c + 1, color), claim(b, r - 1, c, color),
            claim(b, r, c - 1, color);
    }

public:
    bool isUnconditionallyAlive(vector<vector<int>>& board, int r, int c) {
        claim(board, r, c, board[r][c]);
        auto ours = [&](int y, int x) { return off(board, y, x) || board[y][x] == 5; };
        int eyes = 0;
        for (int y = 0; y < (int)board.size(); y++) {
            for (int x = 0; x < (int)board[0].size(); x++) {
                eyes +=
                    board[y][x] == 0 && ours(y - 1, x) && ours(y + 1, x) && ours(y, x - 1) && ours(y, x + 1);
            }
        }
        return eyes >= 2;
    }
};
