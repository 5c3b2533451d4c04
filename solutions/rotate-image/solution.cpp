// Idea: mirror in the main diagonal, and then reverse each row.
// Cost: O(n^2) time; O(1) memory.
// Subtle: swap only below the diagonal, or each pair is swapped back.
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
        for (auto& row : matrix) ranges::reverse(row);
    }
};
