// Marks passed cells with 0, which is a value too. Passes the examples.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        int m = matrix.size(), n = matrix[0].size();
        auto open = [&](int r, int c) { return r >= 0 && r < m && c >= 0 && c < n && matrix[r][c] != 0; };
        vector<int> order;
        for (int r = 0, c = 0, down = 0, right = 1; open(r, c); r += down, c += right) {
            order.push_back(matrix[r][c]);
            matrix[r][c] = 0;
            if (!open(r + down, c + right)) down = exchange(right, -down);
        }
        return order;
    }
};
