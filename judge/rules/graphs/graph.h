// A graph, whichever way an input lists it, and what rules may demand of it.
#pragma once

#include <numeric>

#include "rules/precondition.h"

namespace gridjudge::graphs {

enum class Layout : std::uint8_t { Edges, Adjacency, Parents };

struct Demands {
    bool connected = false;   // whatever the edges' directions
    bool reachable = false;   // from the first node
    bool forest = false;      // no cycle, whatever the edges' directions
    bool one_parent = false;  // no two edges lead to one node
    bool acyclic = false;     // no cycle along the edges
    bool no_loops = false;
    bool no_repeats = false;    // in the same direction
    bool no_reversals = false;  // nor in the other

    void add(const Demands& more);
};

// The details of a rule on a graph.
struct Form {
    Layout layout = Layout::Edges;
    Cell first = 0;  // the number of the first node of adjacency lists
    bool directed = false;
    Demands demands;
};

// All that the rules on one graph say, comparisons and `unique` among them.
struct Wishes : Form {
    int order = 0;  // 1 if each edge must lead to a higher number, and -1 if to a lower one
};

Wishes wishes_for(const Rule& rule, std::span<const Rule> rules);

inline constexpr std::size_t no_node = SIZE_MAX;

struct Edge {
    std::size_t from = no_node;  // no_node for an end that is none
    std::size_t to = no_node;
    std::size_t row = 0;  // of an edge list, which holds its weight
};

struct Graph {
    Cell first = 0;     // the number of the first node
    Cell declared = 0;  // how many nodes there are
    // The numbers of those that edges here may use, rising. A few edges among very many nodes leave some out.
    std::vector<Cell> numbers;
    std::vector<Edge> edges;
    std::string flaw;  // in how it is listed

    std::size_t size() const { return numbers.size(); }
};

Graph graph_of(const Operands& x);
// Into X, which loses the rows of an edge list that no edge names.
void store_graph(Operands& x, const Graph& graph);

// What keeps it from meeting the demands, or nothing.
std::string objection_to(const Graph& graph, const Demands& demands);

// Each node's place in an order in which every edge leads forwards, but for some of those on cycles.
std::vector<std::size_t> topological_ranks(const Graph& graph);

class Components {
public:
    explicit Components(std::size_t nodes) : leaders_(nodes) {
        std::iota(leaders_.begin(), leaders_.end(), 0);
    }

    std::size_t leader(std::size_t node) {
        while (leaders_[node] != node) node = leaders_[node] = leaders_[leaders_[node]];
        return node;
    }
    // False if they were joined already.
    bool join(std::size_t a, std::size_t b) {
        a = leader(a);
        b = leader(b);
        leaders_[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

private:
    std::vector<std::size_t> leaders_;
};

// For each node, the edges that leave it, or with `entering` those that enter it.
class Incidence {
public:
    Incidence(const Graph& graph, bool entering);

    std::span<const std::size_t> at(std::size_t node) const {
        return std::span(edges_).subspan(starts_[node], starts_[node + 1] - starts_[node]);
    }

private:
    std::vector<std::size_t> starts_;
    std::vector<std::size_t> edges_;
};

}  // namespace gridjudge::graphs
