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
        const std::vector<std::size_t> order = rising_order(leaving);
        if (order.size() < nodes_.size()) return;
        deal_values(order);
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

    // Where the rules leave a choice, the present values make it. It lacks the cells that are on a cycle.
    std::vector<std::size_t> rising_order(const graphs::Incidence& leaving) const {
        std::vector<std::size_t> below(nodes_.size());
        for (const graphs::Edge& edge : graph_.edges) ++below[edge.to];
        using Ready = std::pair<Number, std::size_t>;
        std::priority_queue<Ready, std::vector<Ready>, std::greater<>> ready;
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            if (below[node] == 0) ready.emplace(nodes_[node].value, node);
        }
        std::vector<std::size_t> order;
        while (!ready.empty()) {
            order.push_back(ready.top().second);
            ready.pop();
            for (const std::size_t edge : leaving.at(order.back())) {
                const std::size_t above = graph_.edges[edge].to;
                if (--below[above] == 0) ready.emplace(nodes_[above].value, above);
            }
        }
        return order;
    }

    // Cells that rules tie together share out their values.
    void deal_values(std::vector<std::size_t> order) {
        graphs::Components ties(nodes_.size());
        for (const graphs::Edge& edge : graph_.edges) ties.join(edge.from, edge.to);
        std::vector<std::pair<std::size_t, Number>> values;
        values.reserve(order.size());
        for (const std::size_t node : order) values.emplace_back(ties.leader(node), nodes_[node].value);
        std::ranges::sort(values);
        std::ranges::stable_sort(order, {}, [&](std::size_t node) { return ties.leader(node); });
        for (std::size_t i = 0; i < order.size(); ++i) nodes_[order[i]].value = values[i].second;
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
