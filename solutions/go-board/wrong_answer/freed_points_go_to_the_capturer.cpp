// Gives captured points only to the capturing chain, not to the other chains around them.
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

class GoBoard {
    int m, n;
    vector<int> stone, head;
    vector<vector<int>> group;
    vector<unordered_set<int>> air;

    vector<int> adjacent(int p) {
        vector<int> list;
        if (p % n != 0) list.push_back(p - 1);
        if (p % n != n - 1) list.push_back(p + 1);
        if (p / n != 0) list.push_back(p - n);
        if (p / n != m - 1) list.push_back(p + n);
        return list;
    }

    void join(int a, int b) {
        if (a == b) return;
        if (group[a].size() < group[b].size()) swap(a, b);
        for (int s : exchange(group[b], {})) head[s] = a, group[a].push_back(s);
        for (int s : exchange(air[b], {})) air[a].insert(s);
    }

    int take(int h, int p) {
        vector<int> gone = exchange(group[h], {});
        for (int s : gone) stone[s] = 0;
        for (int s : gone) {
            for (int q : adjacent(s)) {
                if (stone[q] && head[q] == head[p]) air[head[q]].insert(s);
            }
        }
        return gone.size();
    }

public:
    GoBoard(int rows, int cols) : m(rows), n(cols), stone(m * n), head(m * n), group(m * n), air(m * n) {}

    int play(int r, int c, int color) {
        int p = r * n + c, total = 0;
        if (stone[p]) return -1;
        bool legal = false;
        for (int q : adjacent(p)) {
            if (!stone[q])
                legal = true;
            else if (stone[q] == color)
                legal |= air[head[q]].size() > 1;
            else
                legal |= air[head[q]].size() == 1;
        }
        if (!legal) return -1;
        stone[p] = color, head[p] = p, group[p] = {p};
        for (int q : adjacent(p)) {
            if (stone[q])
                air[head[q]].erase(p);
            else
                air[p].insert(q);
        }
        for (int q : adjacent(p)) {
            if (stone[q] == color)
                join(head[p], head[q]);
            else if (stone[q] && air[head[q]].empty())
                total += take(head[q], p);
        }
        return total;
    }

    int liberties(int r, int c) { return stone[r * n + c] ? air[head[r * n + c]].size() : 0; }
};
