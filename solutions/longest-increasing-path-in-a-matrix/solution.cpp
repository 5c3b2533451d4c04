// Idea: peel the cells off breadth-first, in layers: first those with no lower neighbour, and so on. The
// longest path has a cell in each layer.
// Cost: O(mn) time and memory.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        const int m = matrix.size(), n = matrix[0].size();
        const auto for_each_higher = [&](int r, int c, auto visit) {
            for (const auto& [dr, dc] : steps) {
                const int nr = r + dr, nc = c + dc;
                if (nr >= 0 && nr < m && nc >= 0 && nc < n && matrix[nr][nc] > matrix[r][c]) visit(nr, nc);
            }
        };
        vector<vector<int>> lower(m, vector<int>(n));
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) for_each_higher(r, c, [&](int nr, int nc) { ++lower[nr][nc]; });
        }
        vector<pair<int, int>> layer;
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) {
                if (lower[r][c] == 0) layer.emplace_back(r, c);
            }
        }
        int layers = 0;
        for (; !layer.empty(); ++layers) {
            vector<pair<int, int>> next;
            for (const auto& [r, c] : layer) {
                for_each_higher(r, c, [&](int nr, int nc) {
                    if (--lower[nr][nc] == 0) next.emplace_back(nr, nc);
                });
            }
            layer.swap(next);
        }
        return layers;
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
};
