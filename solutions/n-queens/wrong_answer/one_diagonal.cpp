// Checks the diagonals in one direction only.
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
            return;
        }
        for (int c = 0; c < n; c++) {
            bool safe = true;
            for (int r = 0; r < row; r++) safe = safe && columns[r] != c && c - columns[r] != row - r;
            if (!safe) continue;
            columns.push_back(c);
            place(n);
            columns.pop_back();
        }
    }
};
