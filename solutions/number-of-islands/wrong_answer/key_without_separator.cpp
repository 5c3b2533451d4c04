// Remembers a cell as its row and column written together, so (1, 11) and (11, 1) are the same cell.
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
    unordered_set<string> visited;

    bool explore(vector<vector<char>>& g, size_t r, size_t c) {
        if (r >= g.size() || c >= g[0].size() || g[r][c] == '0') return false;
        if (!visited.insert(to_string(r) + to_string(c)).second) return false;
        explore(g, r - 1, c), explore(g, r + 1, c), explore(g, r, c - 1), explore(g, r, c + 1);
        return true;
    }

public:
    int numIslands(vector<vector<char>>& grid) {
        int found = 0;
        for (size_t r = 0; r < grid.size(); r++) {
            for (size_t c = 0; c < grid[0].size(); c++) found += explore(grid, r, c);
        }
        return found;
    }
};
