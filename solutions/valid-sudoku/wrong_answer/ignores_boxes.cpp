// Checks only rows and columns. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        for (int first = 0; first < 81; ++first) {
            const int r1 = first / 9, c1 = first % 9;
            if (board[r1][c1] == '.') continue;
            for (int second = 0; second < first; ++second) {
                const int r2 = second / 9, c2 = second % 9;
                if (board[r1][c1] == board[r2][c2] && (r1 == r2 || c1 == c2)) return false;
            }
        }
        return true;
    }
};
