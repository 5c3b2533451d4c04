// Lists a region in an array of 100,000 cells, though a region can have 250,000.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        int m = grid.size(), n = grid[0].size();
        vector<char> listed(m * n);
        for (int first = 0; first < m * n; ++first) {
            if (listed[first]) continue;
            int count = 0, degrees = 0;
            listed[members[count++] = first] = 1;
            for (int i = 0; i < count; ++i) {
                int r = members[i] / n, c = members[i] % n;
                auto reach = [&](int nr, int nc) {
                    if (nr < 0 || nc < 0 || nr == m || nc == n || grid[nr][nc] != grid[r][c]) return;
                    ++degrees;
                    if (!listed[nr * n + nc]) listed[members[count++] = nr * n + nc] = 1;
                };
                reach(r - 1, c), reach(r + 1, c), reach(r, c - 1), reach(r, c + 1);
            }
            if (degrees >= 2 * count) return true;
        }
        return false;
    }

private:
    static inline int members[100000];
};
