// Packs a point as row << 8 | column, so points collide once there are more than 256 columns.
#include <algorithm>
#include <queue>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool isAlive(vector<vector<int>>& board, int i, int j) {
        int m = board.size(), n = board[0].size();
        if (min(i, j) < 0 || i == m || j == n || board[i][j] == 0) return false;
        unordered_set<int> seen;
        queue<pair<int, int>> open;
        for (open.push({i, j}); !open.empty(); open.pop()) {
            auto [r, c] = open.front();
            if (min(r, c) < 0 || r == m || c == n) continue;
            if (board[r][c] == 0) return true;
            if (board[r][c] != board[i][j] || !seen.insert(r << 8 | c).second) continue;
            for (int d : {-1, 1}) open.push({r + d, c}), open.push({r, c + d});
        }
        return false;
    }
};
