// Unmarks cells as it backs out, so every cell of a long path walks the whole path again.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        int m = grid.size(), n = grid[0].size();
        stride = n + 1;
        letters.assign((m + 2) * stride, ' ');
        onPath.assign(letters.size(), 0);
        for (int r = 0; r < m; ++r)
            for (int c = 0; c < n; ++c) letters[(r + 1) * stride + c] = grid[r][c];
        for (int cell = 0; cell < (int)letters.size(); ++cell)
            if (letters[cell] != ' ' && backtrack(cell, -1)) return true;
        return false;
    }

private:
    int stride;
    vector<char> letters, onPath;

    bool backtrack(int cell, int previous) {
        if (onPath[cell]) return true;
        onPath[cell] = 1;
        for (int next : {cell - stride, cell - 1, cell + 1, cell + stride})
            if (next != previous && letters[next] == letters[cell] && backtrack(next, cell)) return true;
        onPath[cell] = 0;
        return false;
    }
};
