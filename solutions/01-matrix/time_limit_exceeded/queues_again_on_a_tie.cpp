// Queues a cell again when a path merely equals its best, and so once for every shortest path.
#include <climits>
#include <functional>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        int m = mat.size(), n = mat[0].size(), dir[] = {1, 0, -1, 0, 1};
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        for (int cell = 0; cell < m * n; cell++) {
            if (mat[cell / n][cell % n] == 0)
                heap.push({0, cell});
            else
                mat[cell / n][cell % n] = INT_MAX;
        }
        while (!heap.empty()) {
            auto [steps, cell] = heap.top();
            heap.pop();
            for (int d = 0; d < 4; d++) {
                int r = cell / n + dir[d], c = cell % n + dir[d + 1];
                if (r < 0 || r >= m || c < 0 || c >= n || steps + 1 > mat[r][c]) continue;
                mat[r][c] = steps + 1;
                heap.push({steps + 1, r * n + c});
            }
        }
        return mat;
    }
};
