// Idea: a stone breathes if a neighbour is empty or is a friend that breathes.
// Cost: O(mn) time; the recursion can be as deep as the chain is long.
// Subtle: an empty point is a liberty when the search reaches it, but is not alive when asked about.
#include <vector>
using namespace std;

class Solution {
public:
    bool isAlive(vector<vector<int>>& board, int i, int j) {
        const int color = at(board, i, j);
        return color > 0 && breathes(board, i, j, color);
    }

private:
    static constexpr int wall = -1;

    static int at(const vector<vector<int>>& board, int r, int c) {
        return 0 <= r && r < ssize(board) && 0 <= c && c < ssize(board[r]) ? board[r][c] : wall;
    }

    bool breathes(vector<vector<int>>& board, int r, int c, int color) {
        const int here = at(board, r, c);
        if (here != color) return here == 0;
        board[r][c] = wall;
        return breathes(board, r, c + 1, color) || breathes(board, r + 1, c, color) ||
               breathes(board, r, c - 1, color) || breathes(board, r - 1, c, color);
    }
};
