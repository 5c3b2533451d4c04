// Idea: join neighbours of one colour into sets, and paint the set of the given pixel.
// Cost: O(mn log mn) time at worst, with path halving; O(mn) memory.
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> floodFill(vector<vector<int>>& image, int sr, int sc, int color) {
        const int m = image.size(), n = image[0].size();
        parent.resize(m * n);
        iota(parent.begin(), parent.end(), 0);
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) {
                if (r > 0 && image[r - 1][c] == image[r][c]) unite(r * n + c, (r - 1) * n + c);
                if (c > 0 && image[r][c - 1] == image[r][c]) unite(r * n + c, r * n + c - 1);
            }
        }
        const int region = find(sr * n + sc);
        for (int cell = 0; cell < m * n; ++cell) {
            if (find(cell) == region) image[cell / n][cell % n] = color;
        }
        return image;
    }

private:
    vector<int> parent;

    int find(int node) {
        while (parent[node] != node) node = parent[node] = parent[parent[node]];
        return node;
    }

    void unite(int first, int second) {
        const int root = find(second);
        parent[find(first)] = root;
    }
};
