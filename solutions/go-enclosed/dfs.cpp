// Idea: fill the region with enemy stones, spending one unit of the allowance on each empty point.
// Cost: O(mn) time; the recursion can be as deep as the region is large.
// Subtle: a region holds a border point exactly when the fill tries to step off the board.
#include <vector>
using namespace std;

class Solution {
public:
    bool isEnclosed(vector<vector<int>>& board, int r, int c, bool edgeIsWall, bool diagonal, int maxEmpty) {
        enemy = 3 - board[r][c];
        directions = diagonal ? 8 : 4;
        walled = edgeIsWall;
        allowance = maxEmpty;
        return holds(board, r, c);
    }

private:
    static constexpr int down[8] = {0, 0, 1, -1, 1, 1, -1, -1};
    static constexpr int across[8] = {1, -1, 0, 0, 1, -1, 1, -1};
    int enemy = 0, directions = 0, allowance = 0;
    bool walled = false;

    bool holds(vector<vector<int>>& board, int r, int c) {
        if (r < 0 || r == ssize(board) || c < 0 || c == ssize(board[0])) return walled;
        if (board[r][c] == enemy) return true;
        if (board[r][c] == 0 && --allowance < 0) return false;
        board[r][c] = enemy;
        for (int d = 0; d < directions; ++d) {
            if (!holds(board, r + down[d], c + across[d])) return false;
        }
        return true;
    }
};
