// Refuses a stone that has no liberty as it lands, even when it captures.
#include <set>
#include <utility>
#include <vector>
using namespace std;

class GoBoard {
    vector<vector<int>> b;
    set<pair<int, int>> group, gaps;

    void walk(size_t r, size_t c, int color) {
        if (r >= b.size() || c >= b[0].size()) return;
        if (b[r][c] == 0) gaps.emplace(r, c);
        if (b[r][c] != color || !group.emplace(r, c).second) return;
        walk(r - 1, c, color), walk(r + 1, c, color), walk(r, c - 1, color), walk(r, c + 1, color);
    }

    int survey(int r, int c, int color) {
        group.clear(), gaps.clear();
        walk(r, c, color);
        return gaps.size();
    }

public:
    GoBoard(int rows, int cols) : b(rows, vector<int>(cols)) {}

    int play(int r, int c, int color) {
        if (b[r][c]) return -1;
        b[r][c] = color;
        if (survey(r, c, color) == 0) return b[r][c] = 0, -1;
        int taken = 0;
        for (int d = 1; d < 9; d += 2) {
            if (survey(r + d / 3 - 1, c + d % 3 - 1, 3 - color) > 0) continue;
            for (auto [y, x] : group) b[y][x] = 0, taken++;
        }
        return taken;
    }

    int liberties(int r, int c) { return b[r][c] ? survey(r, c, b[r][c]) : 0; }
};
