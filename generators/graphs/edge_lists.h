// Graphs as edge lists. They are built on nodes from 0 in a telling order, which relabel() then hides.
#pragma once

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>
#include <vector>

#include "shapes/random.h"

namespace gridjudge::graphs {

using shapes::Random;

// Each row is [from, to], and then perhaps a weight.
using Edges = std::vector<std::vector<int>>;

// From `least` to `most`, and `most` itself half the time. `least` wins if it is the greater.
inline int often_most(Random& random, int least, int most) {
    most = std::max(least, most);
    return random.one_in(2) ? most : random.between(least, most);
}

inline Edges path(int nodes) {
    Edges edges(nodes - 1);
    for (int node = 1; node < nodes; ++node) edges[node - 1] = {node - 1, node};
    return edges;
}

// A path, a deep or a shallow tree, or a few stars. Each edge leads from a parent to a higher node.
inline Edges any_tree(Random& random, int nodes) {
    const int window = random.pick({1, 2, 5, nodes});
    const bool stars = random.one_in(5);
    Edges edges(nodes - 1);
    for (int node = 1; node < nodes; ++node) {
        const int offset = random.below(std::min(node, window));
        edges[node - 1] = {stars ? offset : node - 1 - offset, node};
    }
    return edges;
}

// Layers of `width` nodes, each joined to every node of the next layer: exponentially many paths.
inline Edges layered(int nodes, int width) {
    Edges edges;
    for (int from = 0; from < nodes; ++from) {
        const int next_layer = (from / width + 1) * width;
        for (int to = next_layer; to < std::min(nodes, next_layer + width); ++to) edges.push_back({from, to});
    }
    return edges;
}

// Upward edges lead to a higher node, so they close no directed cycle and are distinct as undirected edges.
enum class Direction { Upward, Any };

// Adds random edges, never a loop or a repeat, until there are `total` or no more fit.
inline void fill_up(Random& random, Edges& edges, int nodes, int total, Direction direction) {
    total = std::min(total, nodes * (nodes - 1) / (direction == Direction::Upward ? 2 : 1));
    std::set<std::pair<int, int>> taken;
    for (const auto& edge : edges) taken.emplace(edge[0], edge[1]);
    while (std::ssize(edges) < total) {
        int from = random.below(nodes);
        int to = random.below(nodes);
        if (direction == Direction::Upward && from > to) std::swap(from, to);
        if (from != to && taken.emplace(from, to).second) edges.push_back({from, to});
    }
}

// Removes `count` random edges, or all that there are.
inline void drop_edges(Random& random, Edges& edges, int count) {
    for (; count > 0 && !edges.empty(); --count) edges.erase(edges.begin() + random.below(std::ssize(edges)));
}

// Gives the nodes the names from `first` up, and returns each node's name. Both the names and the rows
// mostly end up shuffled, and otherwise in order or backwards.
inline std::vector<int> relabel(Random& random, Edges& edges, int nodes, int first = 0) {
    const auto reorder = [&](auto& items) {
        const int kind = random.below(5);
        if (kind == 0) std::ranges::reverse(items);
        if (kind > 1) random.shuffle(items);
    };
    std::vector<int> names(nodes);
    std::iota(names.begin(), names.end(), first);
    reorder(names);
    reorder(edges);
    for (auto& edge : edges) {
        edge[0] = names[edge[0]];
        edge[1] = names[edge[1]];
    }
    return names;
}

// Turns each edge round `percent` times in 100.
inline void flip_edges(Random& random, Edges& edges, int percent) {
    for (auto& edge : edges) {
        if (random.percent(percent)) std::swap(edge[0], edge[1]);
    }
}

inline void put_low_end_first(Edges& edges) {
    for (auto& edge : edges) {
        if (edge[0] > edge[1]) std::swap(edge[0], edge[1]);
    }
}

// Weights from the whole range, or from one end of it, where many paths tie.
inline void add_weights(Random& random, Edges& edges, int low, int high) {
    const int kind = random.below(5);
    if (kind == 0) high = low + 2;
    if (kind == 1) low = high - 2;
    for (auto& edge : edges) edge.push_back(random.between(low, high));
}

// Makes an edge's weight grow with the square of the nodes that it skips, so more hops are cheaper.
inline void weigh_by_span(Random& random, Edges& edges, int most) {
    for (auto& edge : edges) {
        const int span = edge[1] - edge[0];
        edge.push_back(std::min(most, 2 * span * span - random.below(2)));
    }
}

}  // namespace gridjudge::graphs
