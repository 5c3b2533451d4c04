// Idea: store only the stones, and flood a chain to count its liberties whenever they are wanted.
// Cost: each call takes time in proportion to the chains that it looks at, which is too slow on a long snake.
// Subtle: the stone is placed on trial; a capture always gives it a liberty, so no capture is undone.
#include <set>
#include <utility>
#include <vector>
using namespace std;

class GoBoard {
public:
    GoBoard(int rows, int cols) : board(rows, vector<int>(cols)) {}

    int play(int r, int c, int color) {
        if (board[r][c] != 0) return -1;
        board[r][c] = color;
        int removed = 0;
        for (const auto& [y, x] : beside(r, c)) {
            if (board[y][x] != 3 - color) continue;
            const Flood enemy = flood(y, x);
            if (!enemy.gaps.empty()) continue;
            for (const auto& [row, col] : enemy.stones) board[row][col] = 0;
            removed += enemy.stones.size();
        }
        if (liberties(r, c) > 0) return removed;
        board[r][c] = 0;
        return -1;
    }

    int liberties(int r, int c) { return board[r][c] == 0 ? 0 : flood(r, c).gaps.size(); }

private:
    struct Flood {
        set<pair<int, int>> stones, gaps;
    };

    vector<vector<int>> board;

    vector<pair<int, int>> beside(int r, int c) const {
        vector<pair<int, int>> result;
        if (r > 0) result.emplace_back(r - 1, c);
        if (c > 0) result.emplace_back(r, c - 1);
        if (r + 1 < ssize(board)) result.emplace_back(r + 1, c);
        if (c + 1 < ssize(board[0])) result.emplace_back(r, c + 1);
        return result;
    }

    Flood flood(int r, int c) const {
        Flood result{{{r, c}}, {}};
        vector<pair<int, int>> pending{{r, c}};
        while (!pending.empty()) {
            const auto [row, col] = pending.back();
            pending.pop_back();
            for (const auto& [y, x] : beside(row, col)) {
                if (board[y][x] == 0) result.gaps.emplace(y, x);
                if (board[y][x] == board[r][c] && result.stones.emplace(y, x).second)
                    pending.emplace_back(y, x);
            }
        }
        return result;
    }
};
