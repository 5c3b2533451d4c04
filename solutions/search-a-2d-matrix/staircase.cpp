// Idea: start at the top right. A value above the target rules out its column, and one below it its row.
// Cost: O(m + n) time; O(1) memory.
#include <vector>
using namespace std;

class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        int r = 0, c = ssize(matrix[0]) - 1;
        while (r < ssize(matrix) && c >= 0) {
            if (matrix[r][c] == target) return true;
            if (matrix[r][c] < target) {
                ++r;
            } else {
                --c;
            }
        }
        return false;
    }
};
