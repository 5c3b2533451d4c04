// Idea: the definition: try every sequence of legal enemy moves, and see whether the stone ever comes off.
// Cost: exponential in the number of points, so only tiny boards finish.
// Subtle: captures come before the suicide test, and the enemy may play again on the points it has cleared.
#include <set>
#include <vector>
using namespace std;

class Solution {
public:
    bool isUnconditionallyAlive(vector<vector<int>>& board, int r, int c) {
        width = board[0].size();
        const int own = board[r][c], enemy = 3 - own;
        Position start;
        for (const auto& row : board) start.insert(start.end(), row.begin(), row.end());

        set<Position> reached{start};
        vector<const Position*> unexplored{&start};
        while (!unexplored.empty()) {
            const Position& position = *unexplored.back();
            unexplored.pop_back();
            for (size_t point = 0; point < position.size(); ++point) {
                if (position[point] != 0) continue;
                Position next = position;
                next[point] = enemy;
                next = withoutBreathless(next, own);
                if (next[r * width + c] != own) return false;
                if (withoutBreathless(next, enemy) != next) continue;
                const auto [stored, isNew] = reached.insert(next);
                if (isNew) unexplored.push_back(&*stored);
            }
        }
        return true;
    }

private:
    using Position = vector<unsigned char>;
    int width = 0;

    // Takes every stone of `color` off, then puts back those that air can reach through their chains.
    Position withoutBreathless(const Position& position, int color) const {
        const int size = position.size();
        Position result = position;
        vector<int> air;
        air.reserve(size);
        for (int p = 0; p < size; ++p) {
            if (position[p] == 0) air.push_back(p);
            if (position[p] == color) result[p] = 0;
        }
        while (!air.empty()) {
            const int p = air.back();
            air.pop_back();
            for (int q :
                 {p - width, p + width, p % width > 0 ? p - 1 : -1, (p + 1) % width > 0 ? p + 1 : -1}) {
                if (q < 0 || q >= size || result[q] == position[q]) continue;
                result[q] = color;
                air.push_back(q);
            }
        }
        return result;
    }
};
