// Idea: search breadth-first from the pixel; the new colour marks what has been seen.
// Cost: O(mn) time; the queue holds one wavefront.
// Subtle: if the colour does not change, it marks nothing, so return at once.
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
                if (nr < 0 || nr >= m || nc < 0 || nc >= n || image[nr][nc] != old) continue;
                image[nr][nc] = color;
                wet.emplace(nr, nc);
            }
        }
        return image;
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
};
