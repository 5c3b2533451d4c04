// Components of every size, with and without cycles.
#include "graphs/edge_lists.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::graphs;

std::tuple<int, Edges> components(Random& random, int size) {
    const int nodes = often_most(random, 2, std::min(size, 2000));
    const int largest = random.pick({3, nodes / 8 + 2, nodes});
    Edges edges;
    for (int first = 0; first < nodes;) {
        const int count = std::min(nodes - first, random.between(first == 0 ? 2 : 1, largest));
        Edges part = any_tree(random, count);
        fill_up(random, part, count, random.between(0, count * 5 / 2), Direction::Upward);
        for (const auto& edge : part) edges.push_back({first + edge[0], first + edge[1]});
        first += count;
    }
    relabel(random, edges, nodes);
    put_low_end_first(edges);
    return {nodes, edges};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("components", components, 10);
}
