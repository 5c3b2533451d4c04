// Counts a liberty once for each stone next to it, which finds captures but overstates the count.
#include <array>
#include <vector>
using namespace std;

class GoBoard {
    int span;
    vector<int> who, up, sides;

    int find(int p) { return up[p] == p ? p : up[p] = find(up[p]); }
    array<int, 4> next(int p) { return {p + 1, p + span, p - 1, p - span}; }

    int clear(int p, int color) {
        if (who[p] != color) return 0;
        who[p] = 0;
        int stones = 1;
        for (int q : next(p)) {
            if (who[q] == 3 - color) sides[find(q)]++;
            stones += clear(q, color);
        }
        return stones;
    }

public:
    GoBoard(int rows, int cols) : span(cols + 2), who((rows + 2) * span, -1), up(who), sides(who) {
        for (int k = 0; k < rows * cols; k++) who[(k / cols + 1) * span + k % cols + 1] = 0;
    }

    int play(int r, int c, int color) {
        int p = (r + 1) * span + c + 1, open = 0, won = 0;
        if (who[p] != 0) return -1;
        for (int q : next(p)) who[q] > 0 ? sides[find(q)]-- : open += who[q] == 0;
        bool allowed = open > 0;
        for (int q : next(p)) allowed |= who[q] > 0 && (who[q] == color) == (sides[find(q)] > 0);
        if (!allowed) {
            for (int q : next(p)) who[q] > 0 ? sides[find(q)]++ : 0;
            return -1;
        }
        who[p] = color, up[p] = p, sides[p] = open;
        for (int q : next(p)) {
            if (who[q] == color && find(q) != find(p))
                sides[find(q)] += sides[find(p)], up[find(p)] = find(q);
            if (who[q] == 3 - color && sides[find(q)] == 0) won += clear(q, who[q]);
        }
        return won;
    }

    int liberties(int r, int c) {
        int p = (r + 1) * span + c + 1;
        return who[p] ? sides[find(p)] : 0;
    }
};
