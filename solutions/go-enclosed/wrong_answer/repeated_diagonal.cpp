// Its direction table has down-left twice and no up-right.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool isEnclosed(vector<vector<int>>& board, int r, int c, bool edgeIsWall, bool diagonal, int maxEmpty) {
        vector<pair<int, int>> moves{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}, todo{{r, c}};
        if (diagonal) moves.insert(moves.end(), {{1, 1}, {1, -1}, {-1, -1}, {1, -1}});
        int enemy = 3 - board[r][c], count = 0;
        while (!todo.empty()) {
            auto [y, x] = todo.back();
            todo.pop_back();
            bool off = y < 0 || x < 0 || y == (int)board.size() || x == (int)board[0].size();
            if (off && !edgeIsWall) return false;
            if (off || board[y][x] == enemy) continue;
            count += exchange(board[y][x], enemy) == 0;
            for (auto [dy, dx] : moves) todo.push_back({y + dy, x + dx});
        }
        return count <= maxEmpty;
    }
};
