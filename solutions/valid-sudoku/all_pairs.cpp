// Idea: no two cells with the same digit may share a row, a column or a box.
// Cost: 3,240 pairs of cells, and no memory.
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
                const bool same_box = r1 / 3 == r2 / 3 && c1 / 3 == c2 / 3;
                if (board[r1][c1] == board[r2][c2] && (r1 == r2 || c1 == c2 || same_box)) return false;
            }
        }
        return true;
    }
};
