// Takes a cycle to need a cell inside it, and so dismisses grids with fewer than three rows or columns.
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        int m = grid.size(), n = grid[0].size();
        if (m < 3 || n < 3) return false;
        root.resize(m * n);
        iota(root.begin(), root.end(), 0);
        for (int i = 0; i < m * n; ++i) {
            char letter = grid[i / n][i % n];
            if (i % n > 0 && grid[i / n][i % n - 1] == letter) root[i] = find(i - 1);
            if (i < n || grid[i / n - 1][i % n] != letter) continue;
            if (find(i) == find(i - n)) return true;
            root[find(i)] = find(i - n);
        }
        return false;
    }

private:
    vector<int> root;
    int find(int x) { return root[x] == x ? x : root[x] = find(root[x]); }
};
