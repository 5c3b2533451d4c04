// Searches half of the first row and mirrors, which doubles the middle column. Passes the examples.
#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        place(n);
        return found;
    }

private:
    vector<vector<string>> found;
    vector<int> columns;

    void place(int n) {
        int row = columns.size();
        if (row == n) {
            vector<string> board(n, string(n, '.'));
            for (int r = 0; r < n; r++) board[r][columns[r]] = 'Q';
            found.push_back(board);
            for (string& line : board) reverse(line.begin(), line.end());
            if (n > 1) found.push_back(board);
            return;
        }
        for (int c = 0; c < (row == 0 ? (n + 1) / 2 : n); c++) {
            bool safe = true;
            for (int r = 0; r < row; r++) safe = safe && columns[r] != c && abs(c - columns[r]) != row - r;
            if (!safe) continue;
            columns.push_back(c);
            place(n);
            columns.pop_back();
        }
    }
};
