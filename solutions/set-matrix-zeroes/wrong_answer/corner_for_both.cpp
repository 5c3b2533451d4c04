// Lets the corner speak for the first row and the first column. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        const int m = matrix.size(), n = matrix[0].size();
        for (int r = 0; r < m; ++r) {
            if (matrix[r][0] == 0) matrix[0][0] = 0;
            for (int c = 1; c < n; ++c) {
                if (matrix[r][c] == 0) matrix[r][0] = matrix[0][c] = 0;
            }
        }
        for (int r = m - 1; r >= 0; --r) {
            for (int c = 1; c < n; ++c) {
                if (matrix[r][0] == 0 || matrix[0][c] == 0) matrix[r][c] = 0;
            }
            if (matrix[0][0] == 0) matrix[r][0] = 0;
        }
    }
};
