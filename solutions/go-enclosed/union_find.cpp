// Idea: join each non-enemy point to those before it in reading order, then inspect the stone's set.
// Cost: O(mn log mn) time at worst, with path halving; O(mn) memory.
// Subtle: with diagonals, the points that come before include the one up and to the right.
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    bool isEnclosed(vector<vector<int>>& board, int r, int c, bool edgeIsWall, bool diagonal, int maxEmpty) {
        const int m = board.size(), n = board[0].size(), enemy = 3 - board[r][c];
        link.resize(m * n);
        iota(link.begin(), link.end(), 0);
        for (int y = 0; y < m; ++y) {
            for (int x = 0; x < n; ++x) {
                if (board[y][x] == enemy) continue;
                const auto join = [&](int row, int col) {
                    if (row < 0 || col < 0 || col >= n || board[row][col] == enemy) return;
                    link[root(y * n + x)] = root(row * n + col);
                };
                join(y, x - 1);
                join(y - 1, x);
                if (diagonal) join(y - 1, x - 1);
                if (diagonal) join(y - 1, x + 1);
            }
        }
        const int region = root(r * n + c);
        int empty = 0;
        for (int y = 0; y < m; ++y) {
            for (int x = 0; x < n; ++x) {
                if (root(y * n + x) != region) continue;
                if (!edgeIsWall && (y == 0 || x == 0 || y == m - 1 || x == n - 1)) return false;
                if (board[y][x] == 0) ++empty;
            }
        }
        return empty <= maxEmpty;
    }

private:
    vector<int> link;

    int root(int cell) {
        while (link[cell] != cell) cell = link[cell] = link[link[cell]];
        return cell;
    }
};
