// Idea: one breadth-first search that starts from all the zeros at once.
// Cost: O(mn) time and memory.
// Subtle: the first visit to a cell is its nearest, so a cell is given its distance and queued only once.
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        const int m = mat.size(), n = mat[0].size(), unknown = -1;
        vector<vector<int>> distance(m, vector<int>(n, unknown));
        queue<pair<int, int>> wave;
        const auto reach = [&](int r, int c, int steps) {
            if (r < 0 || r >= m || c < 0 || c >= n || distance[r][c] != unknown) return;
            distance[r][c] = steps;
            wave.emplace(r, c);
        };
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) {
                if (mat[r][c] == 0) reach(r, c, 0);
            }
        }
        for (; !wave.empty(); wave.pop()) {
            const auto [r, c] = wave.front();
            for (int side : {-1, 1}) {
                reach(r + side, c, distance[r][c] + 1);
                reach(r, c + side, distance[r][c] + 1);
            }
        }
        return distance;
    }
};
