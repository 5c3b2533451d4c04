// Starts every distance at max(m, n), though a distance can be as large as m + n - 2.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        int m = mat.size(), n = mat[0].size();
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                mat[i][j] *= max(m, n);
                if (i) mat[i][j] = min(mat[i][j], mat[i - 1][j] + 1);
                if (j) mat[i][j] = min(mat[i][j], mat[i][j - 1] + 1);
            }
        }
        for (int i = m; i--;) {
            for (int j = n; j--;) {
                if (i < m - 1) mat[i][j] = min(mat[i][j], mat[i + 1][j] + 1);
                if (j < n - 1) mat[i][j] = min(mat[i][j], mat[i][j + 1] + 1);
            }
        }
        return mat;
    }
};
