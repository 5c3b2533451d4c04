// Idea: keep the notes in the first row and column of the matrix itself.
// Cost: O(mn) time; O(1) memory.
// Subtle: the corner can speak only for the first row, so the first column has a flag. Clearing runs
// backwards, to reach the notes last.
#include <vector>
using namespace std;

class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        const int m = matrix.size(), n = matrix[0].size();
        bool zero_first_column = false;
        for (int r = 0; r < m; ++r) {
            if (matrix[r][0] == 0) zero_first_column = true;
            for (int c = 1; c < n; ++c) {
                if (matrix[r][c] == 0) matrix[r][0] = matrix[0][c] = 0;
            }
        }
        for (int r = m - 1; r >= 0; --r) {
            for (int c = 1; c < n; ++c) {
                if (matrix[r][0] == 0 || matrix[0][c] == 0) matrix[r][c] = 0;
            }
            if (zero_first_column) matrix[r][0] = 0;
        }
    }
};
