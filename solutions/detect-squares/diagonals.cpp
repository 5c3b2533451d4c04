// Idea: try each stored point as the opposite corner, which fixes the other two.
// Cost: O(1) expected time for add and O(n) for count; O(n) memory.
#include <algorithm>
#include <cstdlib>
#include <unordered_map>
#include <utility>
#include <vector>
using namespace std;

class DetectSquares {
public:
    void add(const vector<int>& point) {
        points_.emplace_back(point[0], point[1]);
        ++copies_[key(point[0], point[1])];
    }

    int count(const vector<int>& point) {
        int squares = 0;
        for (const auto& [x, y] : points_) {
            if (x == point[0] || abs(x - point[0]) != abs(y - point[1])) continue;
            squares += copies_[key(x, point[1])] * copies_[key(point[0], y)];
        }
        return squares;
    }

private:
    static int key(int x, int y) { return x * 1001 + y; }

    vector<pair<int, int>> points_;
    unordered_map<int, int> copies_;
};
