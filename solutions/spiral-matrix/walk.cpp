// Idea: walk straight on, and turn right before the border or a cell that has been passed.
// Cost: O(mn) time and memory.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        const int m = matrix.size(), n = matrix[0].size();
        vector<vector<bool>> passed(m, vector<bool>(n));
        vector<int> order(m * n);
        int r = 0, c = 0, down = 0, right = 1;
        for (int& value : order) {
            value = matrix[r][c];
            passed[r][c] = true;
            const int nr = r + down, nc = c + right;
            if (nr < 0 || nr >= m || nc < 0 || nc >= n || passed[nr][nc]) {
                swap(down, right);
                right = -right;
            }
            r += down;
            c += right;
        }
        return order;
    }
};
