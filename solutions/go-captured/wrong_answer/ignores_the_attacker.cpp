// Calls every chain without a liberty captured, whether or not an attacker breathes.
#include <vector>
using namespace std;

class Solution {
    bool breathless(vector<vector<int>>& b, int r, int c, int color) {
        if (r < 0 || c < 0 || r == (int)b.size() || c == (int)b[0].size()) return true;
        if (b[r][c] != color) return b[r][c] != 0;
        b[r][c] = 7;
        for (int d : {-1, 1}) {
            if (!breathless(b, r + d, c, color) || !breathless(b, r, c + d, color)) return false;
        }
        return true;
    }

public:
    bool isCaptured(vector<vector<int>>& board, int r, int c) { return breathless(board, r, c, board[r][c]); }
};
