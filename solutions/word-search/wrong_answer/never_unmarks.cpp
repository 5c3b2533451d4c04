// Clears its marks for each start, but not on backing out of a dead end.
#include <string>
#include <vector>
using namespace std;

class Solution {
    bool follow(vector<vector<char>>& b, const string& w, size_t i, size_t j, size_t k) {
        if (k == w.size()) return true;
        if (i >= b.size() || j >= b[0].size() || b[i][j] != w[k]) return false;
        b[i][j] = '#';
        return follow(b, w, i, j + 1, k + 1) || follow(b, w, i + 1, j, k + 1) ||
               follow(b, w, i, j - 1, k + 1) || follow(b, w, i - 1, j, k + 1);
    }

public:
    bool exist(vector<vector<char>>& board, string word) {
        for (size_t i = 0; i < board.size(); i++) {
            for (size_t j = 0; j < board[0].size(); j++) {
                auto copy = board;
                if (follow(copy, word, i, j, 0)) return true;
            }
        }
        return false;
    }
};
