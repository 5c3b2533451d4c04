// Each small graph once, with its edges in rising order.
#include "rules/graphs/rule.h"

namespace gridjudge::graphs {
namespace {

// `count` rising positions below `among`.
std::optional<std::vector<std::size_t>> choose_positions(const Shaping::Chooser& choose, std::size_t count,
                                                         std::size_t among, bool repeats) {
    std::vector<std::size_t> positions;
    for (std::size_t from = 0; positions.size() < count; from = positions.back() + (repeats ? 0 : 1)) {
        const std::size_t reserved = repeats ? 0 : count - positions.size() - 1;
        if (from + reserved >= among) return std::nullopt;
        positions.push_back(from + choose(among - reserved - from));
    }
    return positions;
}

bool enumerate_edges(Operands& x, const Wishes& wishes, const Shaping::Chooser& choose) {
    const Graph graph = graph_of(x);
    const int order = wishes.order != 0 ? wishes.order : wishes.directed ? 0 : 1;
    std::vector<std::pair<Cell, Cell>> pairs;
    for (const Cell from : graph.numbers) {
        for (const Cell to : graph.numbers) {
            if (from == to ? !wishes.demands.no_loops : (to - from) * order >= 0)
                pairs.emplace_back(from, to);
        }
    }
    const auto chosen =
        choose_positions(choose, graph.edges.size(), pairs.size(), !wishes.demands.no_repeats);
    for (std::size_t i = 0; chosen && i < chosen->size(); ++i) {
        std::vector<Cell>& row = x.sequence->items[i].cells;
        if (row.size() < 2) return false;
        std::tie(row[0], row[1]) = pairs[(*chosen)[i]];
    }
    return chosen.has_value();
}

bool enumerate_lists(Operands& x, const Wishes& wishes, const Shaping::Chooser& choose) {
    const Demands& demands = wishes.demands;
    std::vector<Value>& lists = x.sequence->items;
    for (std::size_t node = 0; node < lists.size(); ++node) {
        const auto chosen = choose_positions(choose, lists[node].size(),
                                             lists.size() - (demands.no_loops ? 1 : 0), !demands.no_repeats);
        if (!chosen) return false;
        for (std::size_t i = 0; i < chosen->size(); ++i)
            lists[node].cells[i] =
                wishes.first +
                static_cast<Cell>((*chosen)[i] + (demands.no_loops && (*chosen)[i] >= node ? 1 : 0));
    }
    return true;
}

bool enumerate_parents(Operands& x, std::size_t root, const Shaping::Chooser& choose) {
    for (std::size_t node = 0; node < x.numbers.size(); ++node) {
        const std::size_t parent = node == root ? root : choose(x.numbers.size());
        x.numbers[node] = parent == node ? -1 : static_cast<Number>(parent);
    }
    return true;
}

}  // namespace

bool enumerate_graph(Operands& x, Mending& mending, const Shaping::Chooser& choose) {
    const Wishes wishes = wishes_for(x.rule, mending.rules);
    switch (wishes.layout) {
        case Layout::Edges: return enumerate_edges(x, wishes, choose);
        case Layout::Adjacency: return enumerate_lists(x, wishes, choose);
        default: return enumerate_parents(x, fixed_root(x, graph_of(x), wishes, mending), choose);
    }
}

}  // namespace gridjudge::graphs
