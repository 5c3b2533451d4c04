// Trees of all depths with one more edge, and the longest cycle.
#include "graphs/edge_lists.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::graphs;

Edges finished(Random& random, Edges edges) {
    relabel(random, edges, static_cast<int>(edges.size()), 1);
    put_low_end_first(edges);
    return edges;
}

Edges tree_and_edge(Random& random, int size) {
    const int nodes = often_most(random, 3, size);
    Edges edges = any_tree(random, nodes);
    fill_up(random, edges, nodes, nodes, Direction::Upward);
    return finished(random, edges);
}

Edges ring(Random& random, int size) {
    const int nodes = std::max(3, size);
    Edges edges = path(nodes);
    edges.push_back({0, nodes - 1});
    return finished(random, edges);
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("tree_and_edge", tree_and_edge, 10);
    add.worst_case("ring", ring, 3);
}
