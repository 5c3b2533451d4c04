// Idea: place one queen in each row, backtracking, with a flag for each column and diagonal in use.
// Cost: O(n * n!) time; O(n^2) memory beside the answer.
// Subtle: row + column names a rising diagonal and row - column a falling one, shifted to start at 0.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        board.assign(n, string(n, '.'));
        columns.assign(n, false);
        rising.assign(2 * n - 1, false);
        falling.assign(2 * n - 1, false);
        place(0, n);
        return found;
    }

private:
    vector<vector<string>> found;
    vector<string> board;
    vector<bool> columns, rising, falling;

    void place(int row, int n) {
        if (row == n) {
            found.push_back(board);
            return;
        }
        for (int column = 0; column < n; ++column) {
            const int up = row + column, down = row - column + n - 1;
            if (columns[column] || rising[up] || falling[down]) continue;
            columns[column] = rising[up] = falling[down] = true;
            board[row][column] = 'Q';
            place(row + 1, n);
            board[row][column] = '.';
            columns[column] = rising[up] = falling[down] = false;
        }
    }
};
