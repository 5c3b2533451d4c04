// Refuses only a point that the enemy holds, so playing on one's own stone passes for a quiet move.
#include <algorithm>
#include <string>
using namespace std;

class GoBoard {
    int w;
    string cells;

    // Paints the chain at p with '*' and its liberties with '+'.
    static void paint(string& s, int p, int w, char who) {
        if (s[p] == '0') s[p] = '+';
        if (s[p] != who) return;
        s[p] = '*';
        for (int q : {p - 1, p + 1, p - w, p + w}) paint(s, q, w, who);
    }

    string painted(int p) {
        string s = cells;
        paint(s, p, w, s[p]);
        return s;
    }

public:
    GoBoard(int rows, int cols) : w(cols + 1), cells((rows + 2) * w, '#') {
        for (int r = 1; r <= rows; r++) cells.replace(r * w, cols, cols, '0');
    }

    int play(int r, int c, int color) {
        int p = (r + 1) * w + c, dead = 0;
        if (cells[p] == '3' - color) return -1;
        cells[p] = '0' + color;
        for (int q : {p - 1, p + 1, p - w, p + w}) {
            string s = cells[q] == '3' - color ? painted(q) : "+";
            if (s.find('+') != string::npos) continue;
            for (size_t k = 0; k < s.size(); k++) {
                if (s[k] == '*') cells[k] = '0', dead++;
            }
        }
        if (liberties(r, c) == 0) cells[p] = '0', dead = -1;
        return dead;
    }

    int liberties(int r, int c) {
        int p = (r + 1) * w + c;
        return cells[p] == '0' ? 0 : ranges::count(painted(p), '+');
    }
};
