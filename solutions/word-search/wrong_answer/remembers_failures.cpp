// Remembers that a cell failed at a position in the word, though that depended on the cells then in use.
#include <string>
#include <vector>
using namespace std;

class Solution {
    bool failed[6][6][15] = {};

    bool trace(vector<vector<char>>& b, string& w, int r, int c, int at) {
        if (at == (int)w.size()) return true;
        if (r < 0 || c < 0 || r == (int)b.size() || c == (int)b[0].size()) return false;
        if (b[r][c] != w[at] || failed[r][c][at]) return false;
        b[r][c] = 0;
        for (int d : {1, -1}) {
            if (trace(b, w, r + d, c, at + 1) || trace(b, w, r, c + d, at + 1)) return true;
        }
        b[r][c] = w[at];
        failed[r][c][at] = true;
        return false;
    }

public:
    bool exist(vector<vector<char>>& board, string word) {
        int n = board[0].size();
        for (int p = 0; p < (int)board.size() * n; p++) {
            if (trace(board, word, p / n, p % n, 0)) return true;
        }
        return false;
    }
};
