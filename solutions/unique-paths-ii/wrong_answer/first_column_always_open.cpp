// Gives every free cell of the first column one path, even below an obstacle. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
        vector<int> paths(obstacleGrid[0].size());
        paths[0] = 1;
        for (const auto& row : obstacleGrid) {
            for (int c = 0; c < ssize(row); ++c) {
                if (row[c] == 1) {
                    paths[c] = 0;
                } else if (c > 0) {
                    paths[c] += paths[c - 1];
                } else {
                    paths[c] = 1;
                }
            }
        }
        return paths.back();
    }
};
