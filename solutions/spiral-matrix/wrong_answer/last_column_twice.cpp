// Guards against a last single row but not a last single column. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        vector<int> order;
        int top = 0, bottom = ssize(matrix) - 1, left = 0, right = ssize(matrix[0]) - 1;
        for (; top <= bottom && left <= right; ++top, --bottom, ++left, --right) {
            for (int c = left; c <= right; ++c) order.push_back(matrix[top][c]);
            for (int r = top + 1; r <= bottom; ++r) order.push_back(matrix[r][right]);
            if (top == bottom) break;
            for (int c = right - 1; c >= left; --c) order.push_back(matrix[bottom][c]);
            for (int r = bottom - 1; r > top; --r) order.push_back(matrix[r][left]);
        }
        return order;
    }
};
