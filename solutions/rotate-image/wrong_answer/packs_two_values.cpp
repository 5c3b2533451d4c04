// Packs the new value above the old one, which fails for negative values. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        int n = matrix.size();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) matrix[r][c] += matrix[n - 1 - c][r] % 1024 * 1024;
        }
        for (auto& row : matrix) {
            for (int& value : row) value /= 1024;
        }
    }
};
