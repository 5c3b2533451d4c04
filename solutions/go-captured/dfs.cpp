// Idea: a depth-first search for a liberty notes the enemy stones it meets; then search from each of those.
// Cost: O(mn) time; the recursion can be as deep as a chain is long.
// Subtle: marks stay between the attackers' searches, which is safe because a marked chain had no liberty.
#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool isCaptured(vector<vector<int>>& board, int r, int c) {
        const int color = board[r][c];
        contacts.clear();
        if (hasLiberty(board, r, c, color)) return false;
        const vector<pair<int, int>> attackers = contacts;
        return any_of(attackers.begin(), attackers.end(), [&](pair<int, int> stone) {
            return hasLiberty(board, stone.first, stone.second, 3 - color);
        });
    }

private:
    vector<pair<int, int>> contacts;

    bool hasLiberty(vector<vector<int>>& board, int r, int c, int color) {
        if (r < 0 || c < 0 || r >= ssize(board) || c >= ssize(board[r])) return false;
        if (board[r][c] == 3 - color) contacts.emplace_back(r, c);
        if (board[r][c] != color) return board[r][c] == 0;
        board[r][c] = -color;
        return hasLiberty(board, r + 1, c, color) || hasLiberty(board, r, c + 1, color) ||
               hasLiberty(board, r - 1, c, color) || hasLiberty(board, r, c - 1, color);
    }
};
