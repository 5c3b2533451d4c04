// Idea: a stored point in the question's column fixes the side; the square then lies to the left or right.
// Cost: O(log n) time for add, and O(c log n) for count with c points in the column; O(n) memory.
// Subtle: the question's own place gives a side of 0, and copies of the three corners multiply.
#include <algorithm>
#include <map>
#include <vector>
using namespace std;

class DetectSquares {
public:
    void add(const vector<int>& point) { ++columns_[point[0]][point[1]]; }

    int count(const vector<int>& point) {
        const int x = point[0], y = point[1];
        int squares = 0;
        for (const auto& [other_y, here] : columns_[x]) {
            const int side = other_y - y;
            if (side == 0) continue;
            for (const int other_x : {x - side, x + side}) {
                squares += here * copies(other_x, y) * copies(other_x, other_y);
            }
        }
        return squares;
    }

private:
    int copies(int x, int y) const {
        const auto column = columns_.find(x);
        if (column == columns_.end()) return 0;
        const auto found = column->second.find(y);
        return found == column->second.end() ? 0 : found->second;
    }

    map<int, map<int, int>> columns_;
};
