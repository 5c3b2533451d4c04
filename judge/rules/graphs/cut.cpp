// Shrinking a graph by its nodes, which keeps its structure where dropping edges would not.
#include <set>

#include "rules/graphs/rule.h"

namespace gridjudge::graphs {
namespace {

// Joins each node from `first` up to `last` to one that stays, along edges that then go. Returns the node
// that takes each one's place, or no_node.
std::vector<std::size_t> merge_into_neighbours(Graph& graph, std::size_t first, std::size_t last) {
    const Incidence leaving(graph, false);
    const Incidence entering(graph, true);
    std::vector<std::size_t> heirs(graph.size(), no_node);
    std::vector<std::size_t> queue;
    for (std::size_t node = 0; node < graph.size(); ++node) {
        if (node < first || node >= last) heirs[node] = queue.emplace_back(node);
    }
    std::vector<std::size_t> used;
    for (const Incidence* incidence : {&leaving, &entering, &leaving}) {
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const std::size_t index : incidence->at(queue[next])) {
                const std::size_t other = graph.edges[index].from + graph.edges[index].to - queue[next];
                if (heirs[other] != no_node) continue;
                heirs[other] = heirs[queue[next]];
                queue.push_back(other);
                used.push_back(index);
            }
        }
    }
    for (const std::size_t index : used) graph.edges[index].from = no_node;
    return heirs;
}

}  // namespace

std::size_t count_nodes(const Operands& x) {
    const Graph graph = graph_of(x);
    return graph.flaw.empty() && std::ssize(graph.numbers) == graph.declared ? graph.size() : 0;
}

std::optional<Renumbering> cut_nodes(Operands& x, std::span<const Rule> rules, bool merge, std::size_t first,
                                     std::size_t last) {
    Graph graph = graph_of(x);
    if (!graph.flaw.empty() || last > graph.size() || last - first == graph.size()) return std::nullopt;
    const Wishes wishes = wishes_for(x.rule, rules);
    std::vector<std::size_t> heirs(graph.size());
    std::iota(heirs.begin(), heirs.end(), 0);
    std::fill(heirs.begin() + static_cast<std::ptrdiff_t>(first),
              heirs.begin() + static_cast<std::ptrdiff_t>(last), no_node);
    if (merge) heirs = merge_into_neighbours(graph, first, last);

    Renumbering renumbering{.first = graph.first, .kept = std::vector<bool>(graph.edges.size())};
    for (std::size_t& heir : heirs) {
        if (heir != no_node && heir >= last) heir -= last - first;
        renumbering.numbers.push_back(graph.first + static_cast<Cell>(heir == no_node ? 0 : heir));
    }
    std::set<std::pair<std::size_t, std::size_t>> seen;
    std::vector<Edge> kept;
    for (const Edge& old : graph.edges) {
        if (old.from == no_node || heirs[old.from] == no_node || heirs[old.to] == no_node) continue;
        Edge edge{heirs[old.from], heirs[old.to], old.row};
        if (edge.from == edge.to && old.from != old.to) continue;
        if (wishes.order != 0 && (edge.from > edge.to) == (wishes.order > 0)) std::swap(edge.from, edge.to);
        const bool turned = wishes.demands.no_reversals && edge.from > edge.to;
        if (wishes.demands.no_repeats && !wishes.demands.forest &&
            !seen.emplace(turned ? edge.to : edge.from, turned ? edge.from : edge.to).second)
            continue;
        renumbering.kept[kept.emplace_back(edge).row] = true;
    }
    graph.edges = std::move(kept);
    graph.numbers.resize(graph.size() - (last - first));
    store_graph(x, graph);
    return renumbering;
}

}  // namespace gridjudge::graphs
