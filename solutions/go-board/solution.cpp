// Idea: each chain keeps its stones and the set of its liberties; a smaller chain is poured into a larger.
// Cost: O(1) for liberties; O(log^2 n) amortised for play, since a chain doubles whenever its stones move.
// Subtle: legality is settled before anything changes, and every chain beside a captured point gains it.
#include <array>
#include <memory>
#include <set>
#include <utility>
#include <vector>
using namespace std;

class GoBoard {
public:
    GoBoard(int rows, int cols) : width(cols + 2), points((rows + 2) * width) {
        for (int r = 0; r < rows; ++r) {
            for (int c = 0; c < cols; ++c) points[index(r, c)].color = empty;
        }
    }

    int play(int r, int c, int color) {
        const int point = index(r, c);
        if (points[point].color != empty || isSuicide(point, color)) return -1;

        points[point] = {color, make_shared<Chain>()};
        chainAt(point).stones.push_back(point);
        for (int next : around(point)) {
            if (points[next].color == empty) chainAt(point).liberties.insert(next);
            if (points[next].chain) chainAt(next).liberties.erase(point);
        }
        int captured = 0;
        for (int next : around(point)) {
            if (points[next].color == color) merge(point, next);
            if (points[next].color == 3 - color && chainAt(next).liberties.empty()) captured += capture(next);
        }
        return captured;
    }

    int liberties(int r, int c) {
        const auto& chain = points[index(r, c)].chain;
        return chain ? chain->liberties.size() : 0;
    }

private:
    static constexpr int empty = 0, edge = -1;

    struct Chain {
        vector<int> stones;
        set<int> liberties;
    };

    struct Point {
        int color = edge;
        shared_ptr<Chain> chain;
    };

    // A frame of edge points around the board spares every bounds test.
    int width;
    vector<Point> points;

    int index(int r, int c) const { return (r + 1) * width + c + 1; }
    array<int, 4> around(int point) const { return {point - width, point - 1, point + 1, point + width}; }
    Chain& chainAt(int point) { return *points[point].chain; }

    bool isSuicide(int point, int color) {
        for (int next : around(point)) {
            const int there = points[next].color;
            if (there == empty) return false;
            if (there == color && chainAt(next).liberties.size() > 1) return false;
            if (there == 3 - color && chainAt(next).liberties.size() == 1) return false;
        }
        return true;
    }

    void merge(int first, int second) {
        shared_ptr<Chain> large = points[first].chain, small = points[second].chain;
        if (large == small) return;
        if (large->stones.size() < small->stones.size()) swap(large, small);
        for (int stone : small->stones) {
            points[stone].chain = large;
            large->stones.push_back(stone);
        }
        large->liberties.merge(small->liberties);
    }

    int capture(int point) {
        const shared_ptr<Chain> chain = points[point].chain;
        for (int stone : chain->stones) points[stone] = {empty, nullptr};
        for (int stone : chain->stones) {
            for (int next : around(stone)) {
                if (points[next].chain) chainAt(next).liberties.insert(stone);
            }
        }
        return chain->stones.size();
    }
};
