#include "value/nodes/given_nodes.h"

#include <algorithm>

namespace gridjudge {
namespace {

using wire::no_node;
using wire::NodeKind;

// Numbers its nodes from 0, wherever they land in the table.
class NodeAdder {
public:
    NodeAdder(NodeKind kind, wire::NodeTable& table) : kind_(kind), table_(table), first_(table.size()) {}

    int count() const { return table_.size() - first_; }
    int root() const { return count() > 0 ? first_ : no_node; }

    void add_list(const std::vector<Cell>& cells) {
        for (const Cell cell : cells) {
            if (is_gap(cell)) {
                link(count() - 1, 2, static_cast<int>(cell - wire::first_link_mark));
                continue;
            }
            if (count() > 0) link(count() - 1, 1, count());
            add(cell);
        }
    }

    void add_tree(const std::vector<Cell>& cells) {
        for (std::size_t place = 0; place < cells.size(); ++place) {
            if (cells[place] == null_cell) continue;
            if (place > 0) link(static_cast<int>((place - 1) / 2), 1 + (place - 1) % 2, count());
            add(cells[place]);
        }
    }

    void add_graph(const std::vector<Value>& rows) {
        for (const Value& row : rows) {
            words_.assign(1, count() + 1);
            for (const Cell other : row.cells) words_.push_back(first_ + static_cast<int>(other) - 1);
            table_.add(kind_, words_);
        }
    }

    void add_n_ary_tree(const std::vector<Cell>& cells) {
        std::size_t group = 2;  // where the next node's children are written
        int next_child = first_ + 1;
        for (const Cell cell : cells) {
            if (cell == null_cell) continue;
            words_.assign(1, static_cast<int>(cell));
            for (; group < cells.size() && cells[group] != null_cell; ++group) words_.push_back(next_child++);
            ++group;
            table_.add(kind_, words_);
        }
    }

    void add_quad_tree(const std::vector<Cell>& cells) {
        int next_child = 1;
        for (const Cell cell : cells) {
            add(cell != 0 ? 1 : 0);
            table_[table_.size() - 1][1] = cell == null_cell ? 0 : 1;
            for (std::size_t field = 2; field < 6 && cell == null_cell; ++field)
                link(count() - 1, field, next_child++);
        }
    }

    void add_multilevel_list(const std::vector<Cell>& cells) {
        int level = 0;  // its first node
        int nulls = 0;
        for (const Cell cell : cells) {
            nulls += cell == null_cell ? 1 : 0;
            if (cell == null_cell) continue;
            const int node = count();
            add(cell);
            if (nulls > 0) {
                link(level + nulls - 1, 3, node);
                level = node;
                nulls = 0;
            } else if (node > 0) {
                link(node - 1, 2, node);
                link(node, 1, node - 1);
            }
        }
    }

    void add_row(const std::vector<Cell>& cells) {
        words_.assign(cells.begin(), cells.end());
        table_.add(kind_, words_);
    }

private:
    void add(Cell value) {
        words_.assign(wire::form_of(kind_).fields.size(), no_node);
        words_[0] = static_cast<int>(value);
        table_.add(kind_, words_);
    }

    void link(int from, std::size_t field, int to) { table_[first_ + from][field] = first_ + to; }

    NodeKind kind_;
    wire::NodeTable& table_;
    int first_;
    std::vector<int> words_;
};

// The nodes of one slot.
struct NodeRange {
    int first = 0;
    int count = 0;
};

}  // namespace

int add_nodes(NodeKind kind, const Value& value, wire::NodeTable& table) {
    NodeAdder adder(kind, table);
    switch (kind) {
        case NodeKind::List:
        case NodeKind::RandomList: adder.add_list(value.cells); break;
        case NodeKind::Tree:
        case NodeKind::NextTree: adder.add_tree(value.cells); break;
        case NodeKind::Graph: adder.add_graph(value.items); break;
        case NodeKind::NaryTree: adder.add_n_ary_tree(value.cells); break;
        case NodeKind::QuadTree: adder.add_quad_tree(value.cells); break;
        case NodeKind::MultilevelList: adder.add_multilevel_list(value.cells); break;
        case NodeKind::Employee: adder.add_row(value.cells); break;
    }
    return adder.root();
}

std::vector<int> add_slots(const Wiring& wiring, const Value& input, wire::NodeTable& table) {
    using Origin = Wiring::Slot::Origin;
    std::vector<int> roots(wiring.slots.size(), no_node);
    std::vector<NodeRange> ranges(wiring.slots.size());
    const auto number_in = [&](std::size_t slot) { return static_cast<int>(input.items[slot].scalar); };
    for (std::size_t i = 0; i < wiring.slots.size(); ++i) {
        const Wiring::Slot& slot = wiring.slots[i];
        if (slot.origin == Origin::Node) {
            const auto [first, count] = ranges[slot.structure];
            for (int node = first; node < first + count && roots[i] == no_node; ++node)
                roots[i] = table[node][0] == number_in(slot.value) ? node : no_node;
        } else if (slot.type.is_linked()) {
            const int first = table.size();
            roots[i] = add_nodes(wiring.node_kind(slot.type),
                                 input.items[slot.origin == Origin::Copy ? slot.structure : i], table);
            ranges[i] = {first, table.size() - first};
            const int mark = static_cast<int>(i) << wire::owner_shift |
                             (wiring.tracks_nodes() ? wire::Tracked : 0) |
                             (std::ranges::count(wiring.unchanged, i) > 0 ? wire::Watched : 0);
            for (int node = first; node < table.size(); ++node) table.add_mark(node, mark);
        }
    }
    for (const Wiring::Cycle& cycle : wiring.cycles) {
        const auto [first, count] = ranges[cycle.list];
        if (number_in(cycle.index) >= 0) table[first + count - 1][1] = first + number_in(cycle.index);
    }
    // The second list's own copy of the shared part stays in the table, out of reach.
    for (const Wiring::Join& join : wiring.joins) {
        if (number_in(join.first_index) == ranges[join.first].count) continue;
        const int junction = ranges[join.first].first + number_in(join.first_index);
        table.add_mark(junction, wire::Junction);
        const int own = number_in(join.second_index);
        (own == 0 ? roots[join.second] : table[ranges[join.second].first + own - 1][1]) = junction;
    }
    return roots;
}

}  // namespace gridjudge
