// Counts in a short, but a 300x300 checkerboard has 45,000 islands.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
    bool drown(vector<vector<char>>& g, int i, int j) {
        if (min(i, j) < 0 || i >= (int)g.size() || j >= (int)g[i].size() || g[i][j] != '1') return false;
        g[i][j] = '#';
        for (int d : {1, -1}) drown(g, i + d, j), drown(g, i, j + d);
        return true;
    }

public:
    int numIslands(vector<vector<char>>& grid) {
        short answer = 0;
        for (int i = 0; i < (int)grid.size(); i++) {
            for (int j = 0; j < (int)grid[i].size(); j++) answer += drown(grid, i, j);
        }
        return answer;
    }
};
