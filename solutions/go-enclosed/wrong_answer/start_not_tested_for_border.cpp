// Tests for the border only on points that it steps to, never on the starting stone.
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool isEnclosed(vector<vector<int>>& board, int r, int c, bool edgeIsWall, bool diagonal, int maxEmpty) {
        int m = board.size(), n = board[0].size(), wall = 3 - board[r][c];
        int dy[] = {1, -1, 0, 0, 1, 1, -1, -1}, dx[] = {0, 0, 1, -1, 1, -1, 1, -1};
        queue<pair<int, int>> q;
        q.push({r, c});
        board[r][c] = wall;
        for (; !q.empty(); q.pop()) {
            for (int d = 0; d < (diagonal ? 8 : 4); d++) {
                int y = q.front().first + dy[d], x = q.front().second + dx[d];
                if (y < 0 || x < 0 || y >= m || x >= n || board[y][x] == wall) continue;
                if (!edgeIsWall && (y == 0 || x == 0 || y == m - 1 || x == n - 1)) return false;
                maxEmpty -= board[y][x] == 0;
                board[y][x] = wall;
                q.push({y, x});
            }
        }
        return maxEmpty >= 0;
    }
};
