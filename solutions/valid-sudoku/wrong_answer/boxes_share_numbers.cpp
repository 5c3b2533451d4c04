// Numbers a box r / 3 + c / 3, so different boxes share their digits.
#include <array>
#include <vector>
using namespace std;

class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        array<int, 9> rows{}, columns{}, boxes{};
        for (int r = 0; r < 9; ++r) {
            for (int c = 0; c < 9; ++c) {
                if (board[r][c] == '.') continue;
                const int digit = 1 << (board[r][c] - '1');
                const int box = r / 3 + c / 3;
                if ((rows[r] | columns[c] | boxes[box]) & digit) return false;
                rows[r] |= digit;
                columns[c] |= digit;
                boxes[box] |= digit;
            }
        }
        return true;
    }
};
