// Reverses the columns instead of the rows, which turns the other way.
#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        for (int r = 0; r < ssize(matrix); ++r) {
            for (int c = 0; c < r; ++c) swap(matrix[r][c], matrix[c][r]);
        }
        ranges::reverse(matrix);
    }
};
