// Spreads across corners too.
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> floodFill(vector<vector<int>>& image, int sr, int sc, int color) {
        if (image[sr][sc] != color) paint(image, sr, sc, image[sr][sc], color);
        return image;
    }

private:
    static constexpr int steps[8][2] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}, {0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    static void paint(vector<vector<int>>& image, int r, int c, int old, int color) {
        if (r < 0 || r >= ssize(image) || c < 0 || c >= ssize(image[0]) || image[r][c] != old) return;
        image[r][c] = color;
        for (const auto& [dr, dc] : steps) paint(image, r + dr, c + dc, old, color);
    }
};
