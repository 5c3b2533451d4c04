// Few blind draws are trees, or nearly so.
#include "graphs/edge_lists.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::graphs;

// In turn: a tree, one with an edge moved, a tree, one with an edge more or less.
std::tuple<int, Edges> near_tree(Random& random, int size, int turn) {
    const int nodes = often_most(random, 1, std::min(size, 2000));
    Edges edges = any_tree(random, nodes);
    if (turn % 2 == 1) {
        drop_edges(random, edges, 1);
        const int change = turn % 4 == 1 ? 0 : random.pick({-1, 1});
        fill_up(random, edges, nodes, nodes - 1 + change, Direction::Upward);
    }
    flip_edges(random, edges, random.pick({0, 50, 100}));
    relabel(random, edges, nodes);
    return {nodes, edges};
}

// A ring beside a path has as many edges as a tree, and no node without one.
std::tuple<int, Edges> ring_and_path(Random& random, int size) {
    const int nodes = often_most(random, 4, std::min(size, 2000));
    Edges edges = path(nodes);
    edges[random.between(2, nodes - 2)][1] = 0;
    relabel(random, edges, nodes);
    return {nodes, edges};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("near_tree", near_tree, 16);
    add.random("ring_and_path", ring_and_path, 2);
}
