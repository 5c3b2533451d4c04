// Idea: read row by row, the matrix is one sorted list, so bisect its positions.
// Cost: O(log mn) time; O(1) memory.
// Subtle: a position is divided by the number of columns for both its row and its column.
#include <vector>
using namespace std;

class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        const int m = matrix.size(), n = matrix[0].size();
        int low = 0, high = m * n - 1;
        while (low <= high) {
            const int middle = (low + high) / 2;
            const int value = matrix[middle / n][middle % n];
            if (value == target) return true;
            if (value < target) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return false;
    }
};
