// Demands a liberty of every touching enemy chain, where one is enough.
#include <utility>
#include <vector>
using namespace std;

class Solution {
    vector<pair<int, int>> rim;

    int flood(vector<vector<int>>& b, int r, int c, int color, bool noteRim) {
        if (r < 0 || r >= (int)b.size() || c < 0 || c >= (int)b[0].size()) return 0;
        if (noteRim && b[r][c] == 3 - color) rim.push_back({r, c});
        if (b[r][c] != color) return b[r][c] == 0;
        b[r][c] = -1;
        int gaps = 0;
        for (int d : {-1, 1})
            gaps += flood(b, r + d, c, color, noteRim), gaps += flood(b, r, c + d, color, noteRim);
        return gaps;
    }

public:
    bool isCaptured(vector<vector<int>>& board, int r, int c) {
        if (flood(board, r, c, board[r][c], true) > 0) return false;
        for (auto [y, x] : rim) {
            if (board[y][x] > 0 && flood(board, y, x, board[y][x], false) == 0) return false;
        }
        return !rim.empty();
    }
};
