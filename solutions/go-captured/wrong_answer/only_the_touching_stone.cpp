// Looks for the attacker's liberty only next to the stones that touch the chain, not along their chains.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool isCaptured(vector<vector<int>>& board, int r, int c) {
        int m = board.size(), n = board[0].size(), color = board[r][c];
        auto at = [&](int y, int x) { return y < 0 || y >= m || x < 0 || x >= n ? -1 : board[y][x]; };
        vector<pair<int, int>> pending{{r, c}};
        bool attacked = false;
        while (!pending.empty()) {
            auto [y, x] = pending.back();
            pending.pop_back();
            if (at(y, x) == 0) return false;
            if (at(y, x) == 3 - color)
                attacked |= !at(y - 1, x) || !at(y + 1, x) || !at(y, x - 1) || !at(y, x + 1);
            if (at(y, x) != color) continue;
            board[y][x] = -1;
            pending.insert(pending.end(), {{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}});
        }
        return attacked;
    }
};
