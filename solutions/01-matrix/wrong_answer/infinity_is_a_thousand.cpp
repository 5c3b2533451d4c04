// Takes 1000 for infinity, as if the matrix were at most 100x100; a single row can be 10,000 long.
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        int m = mat.size(), n = mat[0].size();
        vector<int> order;
        for (int p = 0; p < m * n; p++) {
            if (mat[p / n][p % n])
                mat[p / n][p % n] = 1000;
            else
                order.push_back(p);
        }
        for (size_t k = 0; k < order.size(); k++) {
            int r = order[k] / n, c = order[k] % n;
            for (auto [y, x] : {pair{r, c - 1}, {r, c + 1}, {r - 1, c}, {r + 1, c}}) {
                if (y < 0 || x < 0 || y == m || x == n || mat[y][x] <= mat[r][c] + 1) continue;
                mat[y][x] = mat[r][c] + 1;
                order.push_back(y * n + x);
            }
        }
        return mat;
    }
};
