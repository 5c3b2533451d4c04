#include <algorithm>
#include <queue>
#include <ranges>
#include <unordered_map>

#include "inputs/draw/comparisons.h"
#include "rules/graphs/graph.h"

namespace gridjudge {
namespace {

// The cells that rules put in order, as the nodes of a graph whose edges lead upwards.
class CellOrder {
public:
    explicit CellOrder(Workpiece& piece) : piece_(piece) {}

    void add(const Rule& rule) {
        const Domain lower = piece_.domain_at(rule.left);
        const Domain upper = piece_.domain_at(rule.right);
        if (lower.empty() || upper.empty()) return;
        const Number gap = rule.test == Rule::Test::Less ? 1 / static_cast<Number>(lower.unit()) : 0;
        for_each_index(rule.loops, piece_.bindings, [&] {
            Cell* left = piece_.cell_at(rule.left);
            Cell* right = piece_.cell_at(rule.right);
            if (left == nullptr || right == nullptr) return true;
            const std::size_t from = node_of(left, lower);
            graph_.edges.push_back({from, node_of(right, upper)});
            gaps_.push_back(gap);
            return true;
        });
    }

    void settle() {
        graph_.numbers.resize(nodes_.size());
        const graphs::Incidence leaving(graph_, false);
        const std::vector<std::size_t> order = deal_values(leaving);
        if (order.size() < nodes_.size()) return;
        for (const std::size_t index : order) {
            Node& node = nodes_[index];
            node.value = std::max(node.value, node.range.low);
            for (const std::size_t edge : leaving.at(index)) {
                Node& above = nodes_[graph_.edges[edge].to];
                above.value = std::max(above.value, node.value + gaps_[edge]);
            }
        }
        for (const std::size_t index : std::views::reverse(order)) {
            Node& node = nodes_[index];
            node.value = std::min(node.value, node.range.high);
            for (const std::size_t edge : leaving.at(index))
                node.value = std::min(node.value, nodes_[graph_.edges[edge].to].value - gaps_[edge]);
            if (node.value >= node.range.low) *node.cell = to_cell(node.kind, node.value);
        }
    }

private:
    struct Node {
        Number value;
        Range range;
        Cell* cell;
        Kind kind;
    };

    std::size_t node_of(Cell* cell, const Domain& domain) {
        const auto [known, is_new] = indices_.try_emplace(cell, nodes_.size());
        const Kind kind = domain.kind();
        if (is_new) {
            const Range range{to_number(kind, domain.at(0)), to_number(kind, domain.at(domain.last()))};
            nodes_.push_back({to_number(kind, *cell), range, cell, kind});
        }
        return known->second;
    }

    // Cells that rules tie together share out their values. Returns the order in which they rise, which lacks
    // the cells that are on a cycle. Where the rules leave a choice, the present values make it.
    std::vector<std::size_t> deal_values(const graphs::Incidence& leaving) {
        graphs::Components ties(nodes_.size());
        std::vector<std::size_t> below(nodes_.size());
        for (const graphs::Edge& edge : graph_.edges) {
            ties.join(edge.from, edge.to);
            ++below[edge.to];
        }
        std::vector<std::pair<std::size_t, std::size_t>> lowest;  // each after the leader of its ties
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            if (below[node] == 0) lowest.emplace_back(ties.leader(node), node);
        }
        std::ranges::sort(lowest);

        using Ready = std::pair<Number, std::size_t>;
        std::priority_queue<Ready, std::vector<Ready>, std::greater<>> ready;
        std::vector<std::size_t> order;
        std::vector<Number> values;
        for (auto next = lowest.begin(); next != lowest.end(); values.clear()) {
            for (const std::size_t leader = next->first; next != lowest.end() && next->first == leader;
                 ++next)
                ready.emplace(nodes_[next->second].value, next->second);
            const std::size_t first = order.size();
            while (!ready.empty()) {
                values.push_back(ready.top().first);
                order.push_back(ready.top().second);
                ready.pop();
                for (const std::size_t edge : leaving.at(order.back())) {
                    const std::size_t above = graph_.edges[edge].to;
                    if (--below[above] == 0) ready.emplace(nodes_[above].value, above);
                }
            }
            std::ranges::sort(values);
            for (std::size_t i = 0; i < values.size(); ++i) nodes_[order[first + i]].value = values[i];
        }
        return order;
    }

    Workpiece& piece_;
    std::unordered_map<Cell*, std::size_t> indices_;
    std::vector<Node> nodes_;
    graphs::Graph graph_;
    std::vector<Number> gaps_;  // for each edge, by how much its upper cell must be greater
};

}  // namespace

bool orders_elements(const Rule& rule) {
    using enum Expression::Op;
    return rule.test <= Rule::Test::LessEqual && !rule.loops.empty() && !rule.sweep &&
           rule.left.op == Index && rule.right.op == Index &&
           root_parameter(rule.left) == root_parameter(rule.right);
}

void order_elements(Workpiece& piece) {
    CellOrder order(piece);
    for (const Rule& rule : piece.model.scope().rules) {
        if (orders_elements(rule) && may_change(rule.left, piece.bindings)) order.add(rule);
    }
    order.settle();
}

}  // namespace gridjudge
