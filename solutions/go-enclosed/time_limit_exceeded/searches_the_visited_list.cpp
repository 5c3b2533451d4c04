// Keeps the region in a list and scans it to learn whether a point is new.
#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool isEnclosed(vector<vector<int>>& board, int r, int c, bool edgeIsWall, bool diagonal, int maxEmpty) {
        int m = board.size(), n = board[0].size(), empties = 0;
        vector<pair<int, int>> region{{r, c}};
        for (size_t i = 0; i < region.size(); i++) {
            auto [y, x] = region[i];
            if (!edgeIsWall && (y == 0 || y == m - 1 || x == 0 || x == n - 1)) return false;
            if (board[y][x] == 0 && ++empties > maxEmpty) return false;
            for (int a = max(0, y - 1); a < min(m, y + 2); a++) {
                for (int b = max(0, x - 1); b < min(n, x + 2); b++) {
                    if ((!diagonal && a != y && b != x) || board[a][b] == 3 - board[r][c]) continue;
                    if (find(region.begin(), region.end(), pair{a, b}) == region.end())
                        region.push_back({a, b});
                }
            }
        }
        return true;
    }
};
