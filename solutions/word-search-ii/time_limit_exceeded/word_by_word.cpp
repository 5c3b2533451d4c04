// Searches the board anew for each word, so a shared prefix is traced thousands of times.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        vector<string> found;
        for (const string& word : words) {
            bool seen = false;
            for (int r = 0; r < (int)board.size(); r++) {
                for (int c = 0; c < (int)board[0].size(); c++)
                    seen = seen || spells(board, r, c, word.c_str());
            }
            if (seen) found.push_back(word);
        }
        return found;
    }

private:
    bool spells(vector<vector<char>>& board, int r, int c, const char* rest) {
        if (!*rest) return true;
        if (r < 0 || c < 0 || r >= (int)board.size() || c >= (int)board[0].size()) return false;
        if (board[r][c] != *rest) return false;
        board[r][c] = '#';
        bool found = spells(board, r - 1, c, rest + 1) || spells(board, r + 1, c, rest + 1) ||
                     spells(board, r, c - 1, rest + 1) || spells(board, r, c + 1, rest + 1);
        board[r][c] = *rest;
        return found;
    }
};
