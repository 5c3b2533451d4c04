// Removes weak chains twice instead of until nothing changes, so a longer line of false eyes survives.
#include <algorithm>
#include <set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
    using Spot = pair<int, int>;
    vector<vector<int>> b;
    int color;

    // Gathers a chain or a region in `body`, and the points around it in `rim`.
    void gather(int r, int c, bool ours, set<Spot>& body, set<Spot>& rim) {
        if (r < 0 || c < 0 || r == (int)b.size() || c == (int)b[0].size()) return;
        if ((b[r][c] == color) != ours) {
            rim.insert({r, c});
        } else if (body.insert({r, c}).second) {
            for (int d : {-1, 1}) gather(r + d, c, ours, body, rim), gather(r, c + d, ours, body, rim);
        }
    }

    bool lives(Spot stone, int rounds) {
        if (rounds == 0) return true;
        set<Spot> chain, touching, done;
        gather(stone.first, stone.second, true, chain, touching);
        int eyes = 0;
        for (Spot start : touching) {
            if (done.count(start)) continue;
            set<Spot> region, walls;
            gather(start.first, start.second, false, region, walls);
            done.insert(region.begin(), region.end());
            eyes += all_of(region.begin(), region.end(),
                           [&](Spot s) { return b[s.first][s.second] || touching.count(s); }) &&
                    all_of(walls.begin(), walls.end(),
                           [&](Spot s) { return chain.count(s) || lives(s, rounds - 1); });
        }
        return eyes >= 2;
    }

public:
    bool isUnconditionallyAlive(vector<vector<int>>& board, int r, int c) {
        b = board, color = board[r][c];
        return lives({r, c}, 2);
    }
};
