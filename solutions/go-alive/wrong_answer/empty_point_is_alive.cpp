// Starts the search without testing the query, so an empty point counts as its own liberty.
#include <vector>
using namespace std;

class Solution {
    bool search(vector<vector<int>>& b, int i, int j, int color) {
        if (i < 0 || j < 0 || i >= (int)b.size() || j >= (int)b[0].size()) return false;
        if (b[i][j] == 0) return true;
        if (color == 0) color = b[i][j];
        if (b[i][j] != color) return false;
        b[i][j] = 3;
        return search(b, i + 1, j, color) || search(b, i - 1, j, color) || search(b, i, j + 1, color) ||
               search(b, i, j - 1, color);
    }

public:
    bool isAlive(vector<vector<int>>& board, int i, int j) { return search(board, i, j, 0); }
};
