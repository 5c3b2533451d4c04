// Searches the attacker's whole chain afresh from every stone that touches the victim.
#include <utility>
#include <vector>
using namespace std;

class Solution {
    using Points = vector<pair<int, int>>;

    bool breathes(vector<vector<int>> b, int r, int c, Points& touching) {
        int color = b[r][c], m = b.size(), n = b[0].size();
        Points open{{r, c}};
        for (size_t k = 0; k < open.size(); k++) {
            auto [y, x] = open[k];
            if (y < 0 || x < 0 || y >= m || x >= n || b[y][x] < 0) continue;
            if (b[y][x] == 0) return true;
            if (b[y][x] == color)
                open.insert(open.end(), {{y, x + 1}, {y, x - 1}, {y + 1, x}, {y - 1, x}});
            else
                touching.push_back({y, x});
            b[y][x] = -1;
        }
        return false;
    }

public:
    bool isCaptured(vector<vector<int>>& board, int r, int c) {
        Points attackers;
        if (breathes(board, r, c, attackers)) return false;
        for (auto [y, x] : attackers) {
            Points unused;
            if (breathes(board, y, x, unused)) return true;
        }
        return false;
    }
};
