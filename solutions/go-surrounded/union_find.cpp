// Idea: join the stones of this colour to each other, and to one extra node, the air, if they touch a gap.
// Cost: O(mn log mn) time at worst, with path halving; O(mn) memory.
// Subtle: the air merges different chains, but only ones that breathe, so the answer is unaffected.
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    bool isSurround(vector<vector<int>>& grid, int x, int y) {
        const int rows = grid.size(), cols = grid[0].size(), color = grid[x][y];
        const int air = rows * cols;
        parent.resize(air + 1);
        iota(parent.begin(), parent.end(), 0);
        const auto node = [&](int r, int c) { return grid[r][c] == 0 ? air : r * cols + c; };
        const auto link = [&](int r1, int c1, int r2, int c2) {
            if (grid[r1][c1] == 3 - color || grid[r2][c2] == 3 - color) return;
            const int root = find(node(r1, c1));
            parent[find(node(r2, c2))] = root;
        };
        for (int r = 0; r < rows; ++r) {
            for (int c = 0; c < cols; ++c) {
                if (r > 0) link(r - 1, c, r, c);
                if (c > 0) link(r, c - 1, r, c);
            }
        }
        return find(node(x, y)) != find(air);
    }

private:
    vector<int> parent;

    int find(int node) {
        while (parent[node] != node) node = parent[node] = parent[parent[node]];
        return node;
    }
};
