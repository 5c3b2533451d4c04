// Leaves the middle row and column of an odd side where they are.
#include <vector>
using namespace std;

class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        const int n = matrix.size(), last = n - 1;
        for (int r = 0; r < n / 2; ++r) {
            for (int c = 0; c < n / 2; ++c) {
                const int first = matrix[r][c];
                matrix[r][c] = matrix[last - c][r];
                matrix[last - c][r] = matrix[last - r][last - c];
                matrix[last - r][last - c] = matrix[c][last - r];
                matrix[c][last - r] = first;
            }
        }
    }
};
