// Floods the chain for every question, with marks that need no clearing: still too slow on a long snake.
#include <array>
#include <utility>
#include <vector>
using namespace std;

class GoBoard {
    int R, C, stamp = 0;
    vector<int> grid, mark, chain;

    // Stops at the first liberty if that is `enough`.
    int flood(int start, bool enough) {
        int found = 0;
        chain = {start};
        mark[start] = ++stamp;
        for (size_t i = 0; i < chain.size() && !(enough && found); i++) {
            for (int q : beside(chain[i])) {
                if (exchange(mark[q], stamp) == stamp) continue;
                found += grid[q] == 0;
                if (grid[q] == grid[start]) chain.push_back(q);
            }
        }
        return found;
    }

    array<int, 4> beside(int p) {
        return {p % C ? p - 1 : p, (p + 1) % C ? p + 1 : p, p >= C ? p - C : p, p + C < R * C ? p + C : p};
    }

public:
    GoBoard(int rows, int cols) : R(rows), C(cols), grid(R * C), mark(R * C) {}

    int play(int r, int c, int color) {
        int at = r * C + c, lifted = 0;
        if (grid[at] != 0) return -1;
        grid[at] = color;
        for (int q : beside(at)) {
            if (grid[q] != 3 - color || flood(q, true)) continue;
            for (int s : chain) grid[s] = 0, lifted++;
        }
        if (flood(at, true)) return lifted;
        grid[at] = 0;
        return -1;
    }

    int liberties(int r, int c) { return grid[r * C + c] ? flood(r * C + c, false) : 0; }
};
