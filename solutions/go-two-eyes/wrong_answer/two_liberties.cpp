// Takes any two liberties that are not side by side for two eyes.
#include <cstdlib>
#include <utility>
#include <vector>
using namespace std;

class Solution {
    vector<pair<int, int>> gaps;

    void collect(vector<vector<int>>& b, int r, int c, int color) {
        if (r < 0 || c < 0 || r >= (int)b.size() || c >= (int)b[0].size()) return;
        if (b[r][c] != color && b[r][c] != 0) return;
        if (exchange(b[r][c], -1) == 0) return gaps.push_back({r, c});
        for (int d : {1, -1}) collect(b, r, c + d, color), collect(b, r + d, c, color);
    }

public:
    bool isUnconditionallyAlive(vector<vector<int>>& board, int r, int c) {
        collect(board, r, c, board[r][c]);
        for (auto [y, x] : gaps) {
            if (abs(y - gaps[0].first) + abs(x - gaps[0].second) > 1) return true;
        }
        return false;
    }
};
