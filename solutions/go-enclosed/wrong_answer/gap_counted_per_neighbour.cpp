// Counts an empty point each time that it is looked at, before asking whether it has been seen.
#include <set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
    set<pair<int, int>> seen;
    int gaps = 0;
    bool escaped = false;

    void spread(vector<vector<int>>& b, int r, int c, int enemy, bool diagonal) {
        if (r < 0 || c < 0 || r >= (int)b.size() || c >= (int)b[0].size()) {
            escaped = true;
            return;
        }
        gaps += b[r][c] == 0;
        if (b[r][c] == enemy || !seen.insert({r, c}).second) return;
        for (int d = 0; d < 9; d++) {
            if (d % 2 == 1 || (diagonal && d != 4)) spread(b, r + d / 3 - 1, c + d % 3 - 1, enemy, diagonal);
        }
    }

public:
    bool isEnclosed(vector<vector<int>>& board, int r, int c, bool edgeIsWall, bool diagonal, int maxEmpty) {
        spread(board, r, c, 3 - board[r][c], diagonal);
        return gaps <= maxEmpty && (edgeIsWall || !escaped);
    }
};
