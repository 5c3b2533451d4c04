// Idea: from every cell, try to spell the word by backtracking, blanking each cell while the path is on it.
// Cost: O(mn 3^L) time for a word of L letters; O(L) memory.
// Subtle: a cell must get its letter back when a path fails, because another path may need it.
#include <string>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        target = std::move(word);
        for (int r = 0; r < ssize(board); ++r) {
            for (int c = 0; c < ssize(board[r]); ++c) {
                if (spell(board, r, c, 0)) return true;
            }
        }
        return false;
    }

private:
    string target;

    bool spell(vector<vector<char>>& board, int r, int c, size_t done) {
        if (r < 0 || r >= ssize(board) || c < 0 || c >= ssize(board[r]) || board[r][c] != target[done])
            return false;
        if (done + 1 == target.size()) return true;
        board[r][c] = ' ';
        const bool found = spell(board, r - 1, c, done + 1) || spell(board, r + 1, c, done + 1) ||
                           spell(board, r, c - 1, done + 1) || spell(board, r, c + 1, done + 1);
        board[r][c] = target[done];
        return found;
    }
};
