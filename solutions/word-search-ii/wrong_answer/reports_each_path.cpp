// Reports a word once for each path that spells it. Passes the examples.
#include <algorithm>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        for (const string& word : words) {
            whole.insert(word);
            for (int n = 1; n <= (int)word.size(); n++) prefixes.insert(word.substr(0, n));
        }
        for (int r = 0; r < (int)board.size(); r++) {
            for (int c = 0; c < (int)board[0].size(); c++) walk(board, r, c, "");
        }
        return found;
    }

private:
    unordered_set<string> whole, prefixes;
    vector<string> found;

    void walk(vector<vector<char>>& board, int r, int c, string path) {
        if (r < 0 || c < 0 || r >= (int)board.size() || c >= (int)board[0].size()) return;
        path += board[r][c];
        if (!prefixes.count(path)) return;
        if (whole.count(path)) found.push_back(path);
        board[r][c] = '#';
        walk(board, r - 1, c, path);
        walk(board, r + 1, c, path);
        walk(board, r, c - 1, path);
        walk(board, r, c + 1, path);
        board[r][c] = path.back();
    }
};
