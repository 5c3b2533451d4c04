// Idea: turn away points that are off the board or empty, then search the chain breadth-first for a liberty.
// Cost: O(mn) time and memory.
// Subtle: the query itself may lie one step off the board, so test it before reading its colour.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool isAlive(vector<vector<int>>& board, int i, int j) {
        const int m = board.size(), n = board[0].size();
        const auto onBoard = [&](int r, int c) { return 0 <= r && r < m && 0 <= c && c < n; };
        if (!onBoard(i, j) || board[i][j] == 0) return false;

        vector<bool> queued(m * n);
        vector<pair<int, int>> chain{{i, j}};
        queued[i * n + j] = true;
        for (size_t next = 0; next < chain.size(); ++next) {
            const auto [row, col] = chain[next];
            for (const auto& [r, c] : {pair{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}}) {
                if (!onBoard(r, c)) continue;
                if (board[r][c] == 0) return true;
                if (board[r][c] == board[i][j] && !queued[r * n + c]) {
                    queued[r * n + c] = true;
                    chain.emplace_back(r, c);
                }
            }
        }
        return false;
    }
};
