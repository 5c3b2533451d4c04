// Accepts any enemy stone with a liberty as the attacker, even one whose chain does not touch.
#include <vector>
using namespace std;

class Solution {
public:
    bool isCaptured(vector<vector<int>>& board, int r, int c) {
        int m = board.size(), n = board[0].size(), color = board[r][c];
        mark(board, r, c, color);
        bool enemyBreathes = false;
        for (int y = 0; y < m; y++) {
            for (int x = 0; x < n; x++) {
                bool gap = (y && !board[y - 1][x]) || (x && !board[y][x - 1]) ||
                           (y + 1 < m && !board[y + 1][x]) || (x + 1 < n && !board[y][x + 1]);
                if (gap && board[y][x] == 4) return false;
                if (gap && board[y][x] == 3 - color) enemyBreathes = true;
            }
        }
        return enemyBreathes;
    }

    void mark(vector<vector<int>>& b, size_t r, size_t c, int color) {
        if (r >= b.size() || c >= b[0].size() || b[r][c] != color) return;
        b[r][c] = 4;
        mark(b, r - 1, c, color), mark(b, r + 1, c, color), mark(b, r, c - 1, color),
            mark(b, r, c + 1, color);
    }
};
