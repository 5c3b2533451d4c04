// Idea: a cell is entered from above or from the left, so those counts add up; one row is enough.
// Cost: O(mn) time; O(n) memory.
#include <vector>
using namespace std;

class Solution {
public:
    int uniquePaths(int m, int n) {
        vector<int> paths(n, 1);
        for (int row = 1; row < m; ++row) {
            for (int column = 1; column < n; ++column) paths[column] += paths[column - 1];
        }
        return paths.back();
    }
};
