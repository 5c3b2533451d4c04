// Follows a merged label only one step, so arms that join through several merges seem to be apart.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        int m = grid.size(), n = grid[0].size();
        vector<int> label(n), mergedInto;
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) {
                int left = c > 0 && grid[r][c - 1] == grid[r][c] ? mergedInto[label[c - 1]] : -1;
                int above = r > 0 && grid[r - 1][c] == grid[r][c] ? mergedInto[label[c]] : -1;
                if (left < 0 && above < 0) {
                    label[c] = mergedInto.size();
                    mergedInto.push_back(label[c]);
                } else if (left == above) {
                    return true;
                } else if (left < 0 || above < 0) {
                    label[c] = left < 0 ? above : left;
                } else {
                    label[c] = left < above ? left : above;
                    mergedInto[left] = mergedInto[above] = label[c];
                }
            }
        }
        return false;
    }
};
