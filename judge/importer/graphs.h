// The parameters that are graphs.
#pragma once

#include "importer/vocabulary.h"

namespace gridjudge::importing {

struct GraphParameter {
    enum class Form : std::uint8_t { Edges, Adjacency, Parents };

    std::string name;
    Form form = Form::Edges;
    std::string nodes;  // "0..n - 1" for an edge list; "adjacency" or "adjacency, 1"
    bool directed = false;
    bool from_parents = false;  // each edge is given as a parent and its child

    // "tree(edges, 0..n - 1)" for "tree".
    std::string rule(std::string_view precondition) const;
};

// Needs the rules of the bullets, which give the range of the nodes.
std::vector<GraphParameter> find_graphs(const Statement& statement, const Vocabulary& vocabulary,
                                        const Draft& draft);

// Says in the rules of graphs what was said of their rows, such as `unique(edges)`, and gives `graph(...)` to
// each that has no such rule.
void restate_for_graphs(const std::vector<GraphParameter>& graphs, Draft& draft);

}  // namespace gridjudge::importing
