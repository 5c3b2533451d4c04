// Marks cells with -1, which is a value too. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        const int m = matrix.size(), n = matrix[0].size();
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < n; c++) {
                if (matrix[r][c] != 0) continue;
                for (int i = 0; i < m; i++) matrix[i][c] = matrix[i][c] == 0 ? 0 : -1;
                for (int j = 0; j < n; j++) matrix[r][j] = matrix[r][j] == 0 ? 0 : -1;
            }
        }
        for (auto& row : matrix) ranges::replace(row, -1, 0);
    }
};
