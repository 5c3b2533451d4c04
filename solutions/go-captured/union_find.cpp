// Idea: three passes over neighbouring pairs: build the chains, find those that breathe, find the attackers.
// Cost: O(mn log mn) time at worst, with path halving; O(mn) memory.
// Subtle: liberties are recorded only after all merging, when the roots no longer change.
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    bool isCaptured(vector<vector<int>>& board, int r, int c) {
        const int width = board[0].size();
        vector<int> color;
        for (const auto& row : board) color.insert(color.end(), row.begin(), row.end());
        const int points = color.size();
        const auto eachPair = [&](auto visit) {
            for (int p = 0; p < points; ++p) {
                if (p % width > 0) visit(p - 1, p), visit(p, p - 1);
                if (p >= width) visit(p - width, p), visit(p, p - width);
            }
        };

        up.resize(points);
        iota(up.begin(), up.end(), 0);
        eachPair([&](int p, int q) {
            if (p < q && color[p] == color[q]) up[find(q)] = find(p);
        });
        vector<bool> breathes(points);
        eachPair([&](int p, int q) {
            if (color[p] != 0 && color[q] == 0) breathes[find(p)] = true;
        });
        const int victim = find(r * width + c);
        bool attacked = false;
        eachPair([&](int p, int q) {
            if (color[p] + color[q] == 3 && find(p) == victim && breathes[find(q)]) attacked = true;
        });
        return attacked && !breathes[victim];
    }

private:
    vector<int> up;

    int find(int p) {
        while (up[p] != p) p = up[p] = up[up[p]];
        return p;
    }
};
