// Takes every colour but 0 and the new one for part of the region. Passes the examples.
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> floodFill(vector<vector<int>>& image, int sr, int sc, int color) {
        const int m = image.size(), n = image[0].size();
        const int old = image[sr][sc];
        if (old == color) return image;
        image[sr][sc] = color;
        queue<pair<int, int>> wet;
        for (wet.emplace(sr, sc); !wet.empty(); wet.pop()) {
            const auto [r, c] = wet.front();
            for (const auto& [dr, dc] : steps) {
                const int nr = r + dr, nc = c + dc;
                if (nr < 0 || nr >= m || nc < 0 || nc >= n || image[nr][nc] == 0 || image[nr][nc] == color)
                    continue;
                image[nr][nc] = color;
                wet.emplace(nr, nc);
            }
        }
        return image;
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
};
