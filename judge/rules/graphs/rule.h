// The preconditions on graphs differ only in what they demand. Those on one graph are met together.
#pragma once

#include "rules/graphs/graph.h"

namespace gridjudge::graphs {

// `undirected` and `directed` are what the rule demands of a graph of either sort.
void read_graph(ExpressionReader& in, Rule& rule, const Demands& undirected, const Demands& directed);
std::string explain_graph(const Operands& x);
std::vector<Rule> graph_bounds(const Rule& rule, std::span<const Rule> rules, Number values);
RowLengths graph_rows(const Rule& rule);
bool mend_graph(Operands& x, Mending& mending);
void construct_graph(Operands& x, Mending& mending);
// The same for a rule that need not be among `mending.rules`.
void shape_graph(Operands& x, Mending& mending);
bool enumerate_graph(Operands& x, Mending& mending, const Shaping::Chooser& choose);
std::size_t count_nodes(const Operands& x);
std::optional<Renumbering> cut_nodes(Operands& x, std::span<const Rule> rules, bool merge, std::size_t first,
                                     std::size_t last);

// Changes as few edges as it easily can, and drops those for which there is no room.
bool meet_wishes(Graph& graph, const Wishes& wishes, std::size_t root, Random& random);
// The node that the rules allow no parent, or no_node.
std::size_t fixed_root(const Operands& x, const Graph& graph, const Wishes& wishes, const Mending& mending);

// Those before `dense` are trees.
inline constexpr std::array<Shape, 9> graph_shapes{{{"path", 3},
                                                    {"star", 2},
                                                    {"caterpillar", 1},
                                                    {"binary", 1},
                                                    {"broom", 2},
                                                    {"dense", 2},
                                                    {"layered", 3},
                                                    {"ladder", 2},
                                                    {"ring", 1}}};

template <Demands undirected, Demands directed = undirected>
constexpr Precondition graph_precondition_of() {
    return {
        .read = [](ExpressionReader& in, Rule& rule) { read_graph(in, rule, undirected, directed); },
        .holds = [](const Operands& x) { return explain_graph(x).empty(); },
        .explain = explain_graph,
        .bounds = graph_bounds,
        .rows = graph_rows,
        .mend = mend_graph,
        .construct = construct_graph,
        .shapes = std::span(graph_shapes)
                      .first(undirected.forest    ? 5
                             : undirected.acyclic ? 8
                                                  : 9),
        .enumerate = enumerate_graph,
        .plural = "graphs",
        .numbered = count_nodes,
        .cut = cut_nodes,
    };
}

}  // namespace gridjudge::graphs
