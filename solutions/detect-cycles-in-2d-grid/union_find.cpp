// Idea: join each cell to equal neighbours on its left and above; a link within one set closes a cycle.
// Cost: O(mn log mn) time at worst with path halving alone, and close to linear in practice; O(mn) memory.
// Subtle: looking only left and up takes each link once, so no parent test is needed.
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        const int rows = grid.size(), cols = grid[0].size();
        parent.resize(rows * cols);
        iota(parent.begin(), parent.end(), 0);
        for (int r = 0; r < rows; ++r) {
            for (int c = 0; c < cols; ++c) {
                const int cell = r * cols + c;
                if (c > 0 && grid[r][c - 1] == grid[r][c] && !join(cell, cell - 1)) return true;
                if (r > 0 && grid[r - 1][c] == grid[r][c] && !join(cell, cell - cols)) return true;
            }
        }
        return false;
    }

private:
    vector<int> parent;

    int find(int cell) {
        while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
        return cell;
    }

    // False if the two were in one set already.
    bool join(int first, int second) {
        first = find(first);
        second = find(second);
        parent[first] = second;
        return first != second;
    }
};
