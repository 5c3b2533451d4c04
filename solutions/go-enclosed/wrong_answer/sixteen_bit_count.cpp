// Counts the empty points in 16 bits, which wrap in a region of more than 65,535.
#include <cstdint>
#include <vector>
using namespace std;

class Solution {
public:
    bool isEnclosed(vector<vector<int>>& board, int r, int c, bool edgeIsWall, bool diagonal, int maxEmpty) {
        int rows = board.size(), cols = board[0].size(), other = 3 - board[r][c];
        uint16_t total = 0;
        vector<int> cells{r * cols + c};
        board[r][c] = other;
        for (size_t k = 0; k < cells.size(); k++) {
            for (int d = 0; d < 9; d++) {
                if (d % 2 == 0 && !diagonal) continue;
                int y = cells[k] / cols + d / 3 - 1, x = cells[k] % cols + d % 3 - 1;
                if (y < 0 || y >= rows || x < 0 || x >= cols) {
                    if (!edgeIsWall) return false;
                } else if (board[y][x] != other) {
                    if (board[y][x] == 0) total++;
                    board[y][x] = other;
                    cells.push_back(y * cols + x);
                }
            }
        }
        return total <= maxEmpty;
    }
};
