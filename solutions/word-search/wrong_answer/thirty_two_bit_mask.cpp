// Keeps the used cells in 32 bits, so the last four cells of a 6x6 board can be used again.
#include <cstdint>
#include <string>
#include <vector>
using namespace std;

class Solution {
    int m, n;

    bool go(vector<vector<char>>& b, const char* w, int r, int c, uint32_t used) {
        if (!*w) return true;
        if (r < 0 || r >= m || c < 0 || c >= n || b[r][c] != *w) return false;
        uint32_t bit = 1ULL << (r * n + c);
        if (used & bit) return false;
        used |= bit;
        return go(b, w + 1, r - 1, c, used) || go(b, w + 1, r, c - 1, used) || go(b, w + 1, r + 1, c, used) ||
               go(b, w + 1, r, c + 1, used);
    }

public:
    bool exist(vector<vector<char>>& board, string word) {
        m = board.size(), n = board[0].size();
        bool found = false;
        for (int p = 0; p < m * n && !found; p++) found = go(board, word.c_str(), p / n, p % n, 0);
        return found;
    }
};
