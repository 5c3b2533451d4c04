// Prerequisites that have no cycle, or whose cycles all pass through one edge.
#pragma once

#include <tuple>

#include "graphs/edge_lists.h"

namespace gridjudge::graphs {

using Courses = std::tuple<int, Edges>;

inline constexpr int most_courses = 2000;

// Adds an edge from the end of a random walk back to its start. The edges must all lead upward.
inline void close_cycle(Random& random, Edges& edges, int nodes) {
    if (edges.empty()) return;
    std::vector<std::vector<int>> next(nodes);
    for (const auto& edge : edges) next[edge[0]].push_back(edge[1]);
    const std::vector<int> first = random.one_in(3) ? edges.front() : random.pick(edges);
    int end = first[1];
    for (int hops = random.pick({0, 1, 3, nodes}); hops > 0 && !next[end].empty(); --hops) {
        end = random.pick(next[end]);
    }
    edges.push_back({end, first[0]});
}

// Odd turns have a cycle. There are at most `most_edges` edges, which is `most_courses` or more.
inline Courses nearly_acyclic(Random& random, int size, int turn, int most_edges) {
    const int nodes = often_most(random, 1, std::min(size, most_courses));
    Edges edges = any_tree(random, nodes);
    drop_edges(random, edges, random.pick({0, 0, 1, nodes / 2}));
    fill_up(random, edges, nodes, random.between(0, std::min(2 * size, most_edges - 1)), Direction::Upward);
    if (turn % 2 == 1) close_cycle(random, edges, nodes);
    flip_edges(random, edges, random.pick({0, 100}));
    relabel(random, edges, nodes);
    return {nodes, edges};
}

// No cycle, and too many paths for a search that forgets which courses it has cleared.
inline Courses many_paths(Random& random, int size) {
    const int nodes = std::min(size, most_courses);
    Edges edges = layered(nodes, 2);
    relabel(random, edges, nodes);
    return {nodes, edges};
}

// One chain through all courses, in either direction; turns 2 and 3 close it to a ring.
inline Courses chain(Random& random, int size, int turn) {
    const int nodes = std::min(size, most_courses);
    Edges edges = path(nodes);
    if (turn % 4 >= 2 && nodes > 1) edges.push_back({nodes - 1, 0});
    flip_edges(random, edges, turn % 2 * 100);
    return {nodes, edges};
}

}  // namespace gridjudge::graphs
