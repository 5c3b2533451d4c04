// Stops searching once the count reaches the limit, so it never learns whether more of the region follows.
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
    int left;
    bool touched = false;

    void grow(vector<vector<int>>& b, int r, int c, int enemy, int reach) {
        if (b[r][c] == enemy) return;
        bool gap = b[r][c] == 0;
        b[r][c] = enemy;
        if (gap && --left <= 0) return;
        for (int y = r - 1; y <= r + 1; y++) {
            for (int x = c - 1; x <= c + 1; x++) {
                if (abs(y - r) + abs(x - c) > reach) continue;
                if (y < 0 || x < 0 || y >= (int)b.size() || x >= (int)b[0].size())
                    touched = true;
                else
                    grow(b, y, x, enemy, reach);
            }
        }
    }

public:
    bool isEnclosed(vector<vector<int>>& board, int r, int c, bool edgeIsWall, bool diagonal, int maxEmpty) {
        left = maxEmpty;
        grow(board, r, c, 3 - board[r][c], diagonal ? 2 : 1);
        return left >= 0 && (edgeIsWall || !touched);
    }
};
