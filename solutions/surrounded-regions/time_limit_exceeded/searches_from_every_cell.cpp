// Searches for the border afresh from every O, and changes nothing until all are decided.
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
    bool escapes(const vector<vector<char>>& b, int r, int c) {
        vector<vector<char>> left = b;
        queue<pair<int, int>> open;
        for (open.push({r, c}); !open.empty(); open.pop()) {
            auto [y, x] = open.front();
            if (exchange(left[y][x], 'X') == 'X') continue;
            if (y == 0 || x == 0 || y + 1 == (int)b.size() || x + 1 == (int)b[0].size()) return true;
            for (int d : {-1, 1}) open.push({y + d, x}), open.push({y, x + d});
        }
        return false;
    }

public:
    void solve(vector<vector<char>>& board) {
        const auto before = board;
        for (int r = 0; r < (int)board.size(); r++) {
            for (int c = 0; c < (int)board[r].size(); c++) {
                if (before[r][c] == 'O' && !escapes(before, r, c)) board[r][c] = 'X';
            }
        }
    }
};
