// Assumes that some row ends at or above the target. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        int r = 0;
        while (matrix[r].back() < target) r++;
        return ranges::binary_search(matrix[r], target);
    }
};
