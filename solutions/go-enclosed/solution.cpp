// Idea: breadth-first search through everything but enemy stones, counting empty points and border contact.
// Cost: O(mn) time and memory.
// Subtle: the starting stone can itself be on the border, and each empty point counts once.
#include <algorithm>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool isEnclosed(vector<vector<int>>& board, int r, int c, bool edgeIsWall, bool diagonal, int maxEmpty) {
        const int height = board.size(), width = board[0].size(), enemy = 3 - board[r][c];
        vector<vector<bool>> reached(height, vector<bool>(width));
        queue<pair<int, int>> region;
        region.emplace(r, c);
        reached[r][c] = true;
        int empty = 0;
        bool onBorder = false;
        for (; !region.empty(); region.pop()) {
            const auto [row, col] = region.front();
            if (board[row][col] == 0) ++empty;
            if (row == 0 || row == height - 1 || col == 0 || col == width - 1) onBorder = true;
            for (int y = max(row - 1, 0); y <= min(row + 1, height - 1); ++y) {
                for (int x = max(col - 1, 0); x <= min(col + 1, width - 1); ++x) {
                    if (!diagonal && y != row && x != col) continue;
                    if (reached[y][x] || board[y][x] == enemy) continue;
                    reached[y][x] = true;
                    region.emplace(y, x);
                }
            }
        }
        return empty <= maxEmpty && (edgeIsWall || !onBorder);
    }
};
