// Looks for the nearest zero only in the cell's own row and column.
#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        int m = mat.size(), n = mat[0].size();
        vector<vector<int>> answer(m, vector<int>(n, m + n - 2));
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < n; c++) {
                if (mat[r][c] != 0) continue;
                for (int y = 0; y < m; y++) answer[y][c] = min(answer[y][c], abs(y - r));
                for (int x = 0; x < n; x++) answer[r][x] = min(answer[r][x], abs(x - c));
            }
        }
        return answer;
    }
};
