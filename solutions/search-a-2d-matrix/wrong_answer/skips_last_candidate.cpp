// Stops when one position is left, without looking at it.
#include <vector>
using namespace std;

class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        const int m = matrix.size(), n = matrix[0].size();
        int low = 0, high = m * n - 1;
        while (low < high) {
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
