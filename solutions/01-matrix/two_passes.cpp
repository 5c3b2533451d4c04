// Idea: one pass takes distances from above and the left, and a pass in reverse from below and the right.
// Cost: O(mn) time, and no memory beyond the answer.
// Subtle: "far" must exceed every true distance, and those reach m + n - 2.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        const int m = mat.size(), n = mat[0].size(), far = m + n;
        vector<vector<int>> best(m, vector<int>(n));
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) {
                if (mat[r][c] == 1)
                    best[r][c] = 1 + min(r > 0 ? best[r - 1][c] : far, c > 0 ? best[r][c - 1] : far);
            }
        }
        for (int r = m - 1; r >= 0; --r) {
            for (int c = n - 1; c >= 0; --c) {
                if (r + 1 < m) best[r][c] = min(best[r][c], best[r + 1][c] + 1);
                if (c + 1 < n) best[r][c] = min(best[r][c], best[r][c + 1] + 1);
            }
        }
        return best;
    }
};
