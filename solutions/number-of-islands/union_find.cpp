// Idea: every land cell is an island until it is joined to the land above it or on its left.
// Cost: O(mn log mn) time at worst, with path halving; O(mn) memory.
// Subtle: the count drops only when the two cells were in different sets.
#include <vector>
using namespace std;

class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        const int m = grid.size(), n = grid[0].size();
        parent.resize(m * n);
        int islands = 0;
        for (int r = 0, cell = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c, ++cell) {
                if (grid[r][c] == '0') continue;
                parent[cell] = cell;
                ++islands;
                if (r > 0 && grid[r - 1][c] == '1' && unite(cell, cell - n)) --islands;
                if (c > 0 && grid[r][c - 1] == '1' && unite(cell, cell - 1)) --islands;
            }
        }
        return islands;
    }

private:
    vector<int> parent;

    int find(int cell) {
        while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
        return cell;
    }

    bool unite(int first, int second) {
        const int a = find(first), b = find(second);
        parent[a] = b;
        return a != b;
    }
};
