// Making a graph meet all the wishes for it at once: first whatever the edges' directions, and then by
// turning edges round.
#include <algorithm>
#include <deque>
#include <unordered_set>

#include "rules/graphs/rule.h"

namespace gridjudge::graphs {
namespace {

class Rewiring {
public:
    Rewiring(Graph& graph, const Wishes& wishes, Random& random)
        : graph_(graph),
          demands_(wishes.demands),
          may_add_(wishes.layout != Layout::Edges),
          random_(random),
          components_(graph.size()) {}

    bool run() {
        for (std::size_t i = 0; i < graph_.edges.size(); ++i) {
            const Edge& edge = graph_.edges[i];
            if (!claim(edge.from, edge.to)) {
                spare_.push_back(i);
            } else if (!components_.join(edge.from, edge.to)) {
                (demands_.forest ? spare_ : redundant_).push_back(i);
            }
        }
        if ((demands_.connected || demands_.forest) && !join_parts()) return false;
        while (!demands_.forest && !spare_.empty() && place_anywhere(graph_.edges[spare_.back()]))
            spare_.pop_back();
        for (const std::size_t edge : spare_) graph_.edges[edge].from = no_node;
        std::erase_if(graph_.edges, [](const Edge& edge) { return edge.from == no_node; });
        return true;
    }

private:
    // Whether the graph may have this edge too; if so, it may not have it again.
    bool claim(std::size_t from, std::size_t to) {
        if (from == no_node || to == no_node || (demands_.no_loops && from == to)) return false;
        if (!demands_.no_repeats || demands_.forest) return true;
        if (demands_.no_reversals && from > to) std::swap(from, to);
        return claimed_.insert(from * graph_.size() + to).second;
    }

    // In a random order, each node that is still apart gets an edge from one before it.
    bool join_parts() {
        std::vector<std::size_t> nodes(graph_.size());
        std::iota(nodes.begin(), nodes.end(), 0);
        random_.shuffle(nodes);
        for (std::size_t i = 1; i < nodes.size() && (demands_.connected || !spare_.empty()); ++i) {
            const std::size_t earlier = nodes[random_.below(i)];
            if (!components_.join(earlier, nodes[i])) continue;
            std::vector<std::size_t>& free = spare_.empty() ? redundant_ : spare_;
            if (free.empty() && !may_add_) return false;
            if (free.empty()) {
                free.push_back(graph_.edges.size());
                graph_.edges.emplace_back();
            }
            Edge& edge = graph_.edges[free.back()];
            free.pop_back();
            claim(edge.from = earlier, edge.to = nodes[i]);
        }
        return true;
    }

    // By chance while the graph is sparse, and then by going once through all the pairs.
    bool place_anywhere(Edge& edge) {
        const std::size_t nodes = graph_.size();
        for (int attempt = 0; attempt < 6 && nodes > 0; ++attempt) {
            edge.from = random_.below(nodes);
            edge.to = random_.below(nodes);
            if (claim(edge.from, edge.to)) return true;
        }
        for (; next_pair_ < nodes * nodes; ++next_pair_) {
            edge.from = next_pair_ / nodes;
            edge.to = next_pair_ % nodes;
            if (claim(edge.from, edge.to)) return true;
        }
        return false;
    }

    Graph& graph_;
    const Demands& demands_;
    bool may_add_;
    Random& random_;
    Components components_;
    std::unordered_set<std::size_t> claimed_;
    std::vector<std::size_t> spare_;      // edges that must go elsewhere
    std::vector<std::size_t> redundant_;  // edges that may
    std::size_t next_pair_ = 0;
};

// Follows the edges from a root, and turns one round only where there is no other way on. Returns the order
// in which the nodes were reached.
std::vector<std::size_t> lead_away_from_roots(Graph& graph, std::size_t root, Random& random) {
    const Incidence leaving(graph, false);
    const Incidence entering(graph, true);
    std::vector<std::size_t> roots(graph.size());
    std::iota(roots.begin(), roots.end(), 0);
    random.shuffle(roots);
    std::ranges::stable_partition(roots, [&](std::size_t node) { return entering.at(node).empty(); });
    if (root != no_node) roots.insert(roots.begin(), root);
    std::vector<std::size_t> ranks(graph.size(), no_node);
    std::size_t rank = 0;
    std::deque<std::size_t>
        frontier;  // edges with a reached end; those that lead the wrong way are at the back
    const auto reach = [&](std::size_t node) {
        ranks[node] = rank++;
        for (const std::size_t edge : leaving.at(node)) frontier.push_front(edge);
        for (const std::size_t edge : entering.at(node)) frontier.push_back(edge);
    };
    for (const std::size_t start : roots) {
        if (ranks[start] == no_node) reach(start);
        while (!frontier.empty()) {
            Edge& edge = graph.edges[frontier.front()];
            frontier.pop_front();
            if (ranks[edge.from] == no_node) std::swap(edge.from, edge.to);
            if (ranks[edge.to] == no_node) reach(edge.to);
        }
    }
    return ranks;
}

void turn_edges(Graph& graph, const Wishes& wishes, std::size_t root, Random& random) {
    const Demands& demands = wishes.demands;
    std::vector<std::size_t> ranks;
    if (demands.one_parent || demands.reachable) {
        ranks = lead_away_from_roots(graph, root, random);
    } else if (demands.acyclic) {
        ranks = topological_ranks(graph);
    }
    for (Edge& edge : graph.edges) {
        const bool backwards = wishes.order != 0 ? (edge.from > edge.to) == (wishes.order > 0)
                                                 : demands.acyclic && ranks[edge.from] > ranks[edge.to];
        if (backwards) std::swap(edge.from, edge.to);
    }
}

}  // namespace

bool meet_wishes(Graph& graph, const Wishes& wishes, std::size_t root, Random& random) {
    if (wishes.demands.connected && std::ssize(graph.numbers) < graph.declared) return false;
    if (!Rewiring(graph, wishes, random).run()) return false;
    turn_edges(graph, wishes, root, random);
    return true;
}

std::size_t fixed_root(const Operands& x, const Graph& graph, const Wishes& wishes, const Mending& mending) {
    if (graph.size() == 0) return no_node;
    if (wishes.layout != Layout::Parents) {
        const bool first = wishes.demands.reachable || wishes.order > 0 ||
                           (wishes.layout == Layout::Edges && !mending.domain(1).contains(graph.first));
        return first ? 0 : no_node;
    }
    for (const Rule& rule : mending.rules) {
        if (rule.test != Rule::Test::Equal || !rule.loops.empty() || rule.left.op != Expression::Op::Index ||
            !same_expression(rule.left.operands[0], x.rule.left) || evaluate(rule.right, x.bindings) != -1)
            continue;
        if (const std::size_t node = index_value(rule.left.operands[1], x.bindings); node < graph.size())
            return node;
    }
    return no_node;
}

bool mend_graph(Operands& x, Mending& mending) {
    Graph graph = graph_of(x);
    const Wishes wishes = wishes_for(x.rule, mending.rules);
    if (!meet_wishes(graph, wishes, fixed_root(x, graph, wishes, mending), mending.random)) return false;
    store_graph(x, graph);
    return true;
}

}  // namespace gridjudge::graphs
