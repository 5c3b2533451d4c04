// Idea: note which rows and columns hold a zero, and only then clear them.
// Cost: O(mn) time; O(m + n) memory.
#include <vector>
using namespace std;

class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        const int m = matrix.size(), n = matrix[0].size();
        vector<bool> zero_row(m), zero_column(n);
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) {
                if (matrix[r][c] == 0) zero_row[r] = zero_column[c] = true;
            }
        }
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) {
                if (zero_row[r] || zero_column[c]) matrix[r][c] = 0;
            }
        }
    }
};
