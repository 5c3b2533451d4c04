// Walks every path.
#include <functional>
using namespace std;

class Solution {
public:
    int uniquePaths(int m, int n) {
        function<int(int, int)> from = [&](int row, int column) {
            if (row == m || column == n) return 0;
            if (row == m - 1 && column == n - 1) return 1;
            return from(row + 1, column) + from(row, column + 1);
        };
        return from(0, 0);
    }
};
