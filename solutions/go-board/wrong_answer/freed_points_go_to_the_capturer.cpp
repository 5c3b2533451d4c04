// Gives captured points only to the capturing chain, not to the other chains around them.
#include <algorithm>
#include <set>
#include <utility>
#include <vector>
using namespace std;

class GoBoard {
    using Spot = pair<int, int>;
    struct Group {
        int color;
        set<Spot> body, breath;
    };
    int height, width;
    vector<Group> groups;

    Group* groupAt(Spot s) {
        auto found = ranges::find_if(groups, [&](Group& g) { return g.body.count(s) > 0; });
        return found == groups.end() ? nullptr : &*found;
    }

public:
    GoBoard(int rows, int cols) : height(rows), width(cols) {}

    int play(int r, int c, int color) {
        if (groupAt({r, c})) return -1;
        Group mine{color, {{r, c}}, {}};
        vector<Group> rest;
        int prisoners = 0;
        for (Group g : groups) {
            bool touched = g.breath.erase({r, c});
            if (touched && g.color == color)
                mine.body.merge(g.body);
            else if (touched && g.breath.empty())
                prisoners += g.body.size();
            else
                rest.push_back(g);
        }
        swap(groups, rest);
        for (auto [y, x] : mine.body) {
            for (Spot s : {Spot{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}}) {
                bool inside = s.first >= 0 && s.first < height && s.second >= 0 && s.second < width;
                if (inside && !groupAt(s) && !mine.body.count(s)) mine.breath.insert(s);
            }
        }
        if (mine.breath.empty()) return groups = rest, -1;
        groups.push_back(mine);
        return prisoners;
    }

    int liberties(int r, int c) { return groupAt({r, c}) ? groupAt({r, c})->breath.size() : 0; }
};
