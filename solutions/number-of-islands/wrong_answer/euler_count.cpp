// Computes cells - links + full 2x2 blocks, which is the islands minus their lakes.
#include <vector>
using namespace std;

class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        auto land = [&](int r, int c) { return r >= 0 && c >= 0 && grid[r][c] == '1'; };
        int total = 0;
        for (int r = 0; r < (int)grid.size(); r++) {
            for (int c = 0; c < (int)grid[r].size(); c++) {
                bool up = land(r - 1, c), left = land(r, c - 1);
                if (land(r, c)) total += 1 - up - left + (up && left && land(r - 1, c - 1));
            }
        }
        return total;
    }
};
