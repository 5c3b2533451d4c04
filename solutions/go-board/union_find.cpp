// Idea: union-find by size with an exact liberty count at each root, and each chain's stones in a ring.
// Cost: O(log n) amortised a call: a union walks only the smaller chain, to count the liberties that it adds.
// Subtle: a point next to several stones of one chain is one liberty, whether it is being taken or freed.
#include <algorithm>
#include <array>
#include <utility>
#include <vector>
using namespace std;

class GoBoard {
public:
    GoBoard(int rows, int cols) : stride(cols + 1), nodes((rows + 2) * stride) {
        for (int r = 1; r <= rows; ++r) {
            for (int c = 0; c < cols; ++c) nodes[r * stride + c].color = 0;
        }
    }

    int play(int r, int c, int color) {
        const int p = (r + 1) * stride + c;
        if (nodes[p].color != 0) return -1;
        int gaps = 0;
        for (int q : neighbours(p)) gaps += nodes[q].color == 0;
        const array<int, 4> roots = chainsAround(p);
        const auto givesAir = [&](int root) {
            return root != none && (nodes[root].color == color) == (nodes[root].liberties > 1);
        };
        if (gaps == 0 && !any_of(roots.begin(), roots.end(), givesAir)) return -1;

        nodes[p] = {.color = color, .parent = p, .next = p, .size = 1, .liberties = gaps};
        for (int root : roots) {
            if (root != none) --nodes[root].liberties;
        }
        int taken = 0;
        for (int root : roots) {
            if (root == none) continue;
            if (nodes[root].color == color) {
                unite(find(p), root);
            } else if (nodes[root].liberties == 0) {
                taken += lift(root);
            }
        }
        return taken;
    }

    int liberties(int r, int c) {
        const int p = (r + 1) * stride + c;
        return nodes[p].color == 0 ? 0 : nodes[find(p)].liberties;
    }

private:
    static constexpr int none = -1;

    struct Node {
        int color = none;
        int parent = 0, next = 0;
        int size = 0, liberties = 0;  // kept only at a root
    };

    // A spare row above and below, and one spare column between rows, stand for the edge.
    int stride;
    vector<Node> nodes;

    array<int, 4> neighbours(int p) const { return {p - 1, p + 1, p - stride, p + stride}; }

    int find(int p) {
        while (nodes[p].parent != p) p = nodes[p].parent = nodes[nodes[p].parent].parent;
        return p;
    }

    // The distinct roots of the chains next to p, padded with `none`.
    array<int, 4> chainsAround(int p) {
        array<int, 4> roots{none, none, none, none};
        int known = 0;
        for (int q : neighbours(p)) {
            if (nodes[q].color <= 0) continue;
            const int root = find(q);
            if (ranges::count(roots, root) == 0) roots[known++] = root;
        }
        return roots;
    }

    // Stones change sides one at a time, so a liberty shared by two of them is new only to the first.
    void unite(int big, int little) {
        if (nodes[big].size < nodes[little].size) swap(big, little);
        vector<int> stones = ring(little);
        for (int p : stones) nodes[p].parent = p;
        for (int p : stones) {
            for (int q : neighbours(p)) {
                if (nodes[q].color == 0 && ranges::count(chainsAround(q), big) == 0) ++nodes[big].liberties;
            }
            nodes[p].parent = big;
        }
        nodes[big].size += nodes[little].size;
        swap(nodes[big].next, nodes[little].next);
    }

    int lift(int root) {
        const vector<int> stones = ring(root);
        for (int p : stones) nodes[p].color = 0;
        for (int p : stones) {
            for (int other : chainsAround(p)) {
                if (other != none) ++nodes[other].liberties;
            }
        }
        return stones.size();
    }

    vector<int> ring(int root) const {
        vector<int> stones{root};
        for (int p = nodes[root].next; p != root; p = nodes[p].next) stones.push_back(p);
        return stones;
    }
};
