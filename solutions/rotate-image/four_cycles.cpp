// Idea: each cell of the top left quarter starts a cycle of four cells, which move on by one.
// Cost: O(n^2) time; O(1) memory.
// Subtle: with an odd side, the quarter includes the middle column but not the middle row.
#include <vector>
using namespace std;

class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        const int n = matrix.size(), last = n - 1;
        for (int r = 0; r < n / 2; ++r) {
            for (int c = 0; c < (n + 1) / 2; ++c) {
                const int first = matrix[r][c];
                matrix[r][c] = matrix[last - c][r];
                matrix[last - c][r] = matrix[last - r][last - c];
                matrix[last - r][last - c] = matrix[c][last - r];
                matrix[c][last - r] = first;
            }
        }
    }
};
