// Networks in which the signal reaches every node, or misses by one link.
#include "graphs/edge_lists.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::graphs;
using Input = std::tuple<Edges, int, int>;

constexpr int most_nodes = 100;
constexpr int most_links = 6000;
constexpr int longest_delay = 100;

// The signal starts at what was node 0.
Input finished(Random& random, Edges edges, int nodes) {
    const int source = relabel(random, edges, nodes, 1)[0];
    return {edges, nodes, source};
}

Input reachable(Random& random, int size) {
    const int nodes = often_most(random, 2, std::min(size, most_nodes));
    Edges edges = any_tree(random, nodes);
    const int most = std::min(most_links, 2 * size);
    fill_up(random, edges, nodes, random.pick({nodes, 2 * nodes, most}), Direction::Any);
    if (nodes > 2 && random.one_in(5)) drop_edges(random, edges, 1);
    add_weights(random, edges, 0, longest_delay);
    return finished(random, edges, nodes);
}

// Every shortcut is slower than the chain that it skips.
Input slow_shortcuts(Random& random, int size) {
    const int nodes = std::clamp(size, 2, most_nodes);
    Edges edges = path(nodes);
    fill_up(random, edges, nodes, random.between(nodes, 2 * size + 2), Direction::Upward);
    weigh_by_span(random, edges, longest_delay);
    return finished(random, edges, nodes);
}

// The greatest answer. Odd turns list the chain from its far end, so each pass over it gains one link.
Input slowest_chain(Random& /*random*/, int size, int turn) {
    const int nodes = std::clamp(size, 2, most_nodes);
    Edges edges(nodes - 1);
    for (int node = 1; node < nodes; ++node) edges[node - 1] = {node, node + 1, longest_delay};
    if (turn % 2 == 1) std::ranges::reverse(edges);
    return {edges, nodes, 1};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("reachable", reachable, 12);
    add.random("slow_shortcuts", slow_shortcuts, 3);
    add.worst_case("slowest_chain", slowest_chain, 2);
}
