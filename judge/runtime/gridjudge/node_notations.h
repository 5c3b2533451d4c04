// A table of nodes that a solution returned, packed as the value that a case file would show. Node 0 is the
// root. Each of these throws BadNodes if the notation cannot hold it.
#pragma once

#include <algorithm>

#include "gridjudge/node_table.h"

namespace gridjudge::wire {

// Says what is wrong with the answer, as the message of its verdict.
struct BadNodes : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Nodes may be shared, as memoised solutions share subtrees, so a small table can stand for a vast tree.
struct HugeNodes : std::exception {};

inline std::string node_name(const NodeTable& nodes, int node) {
    return "the node with the value " + std::to_string(nodes[node][0]);
}

namespace notation {

using Cells = std::vector<long long>;

inline constexpr std::size_t most_cells = std::size_t{1} << 23;

inline bool has_cycle(const NodeTable& nodes, const NodeForm& form) {
    const auto each_successor = [&](int node, const auto& visit) {
        const std::span<const int> words = nodes[node];
        for (std::size_t i = 0; i < words.size(); ++i) {
            if (form.field_of_word(i).leads_on && words[i] != no_node) visit(words[i]);
        }
    };
    bool only_forward = true;
    for (int node = 0; node < nodes.size(); ++node)
        each_successor(node, [&](int next) { only_forward &= next > node; });
    if (only_forward) return false;

    std::vector<int> entering(nodes.size());
    for (int node = 0; node < nodes.size(); ++node) each_successor(node, [&](int next) { ++entering[next]; });
    std::vector<int> freed;
    for (int node = 0; node < nodes.size(); ++node) {
        if (entering[node] == 0) freed.push_back(node);
    }
    for (std::size_t i = 0; i < freed.size(); ++i) {
        each_successor(freed[i], [&](int next) {
            if (--entering[next] == 0) freed.push_back(next);
        });
    }
    return std::ssize(freed) < nodes.size();
}

// The nodes level by level, from the words `first` up to `last` of each. A missing one stands as no_node.
inline std::vector<int> level_order(const NodeTable& nodes, std::size_t first, std::size_t last = SIZE_MAX) {
    std::vector<int> order(nodes.size() > 0 ? 1 : 0, 0);
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (order[i] == no_node) continue;
        const std::span<const int> words = nodes[order[i]];
        for (std::size_t word = first; word < std::min(last, words.size()); ++word)
            order.push_back(words[word]);
        if (order.size() > most_cells) throw HugeNodes();
    }
    return order;
}

inline std::vector<int> chain(const NodeTable& nodes, int node, std::size_t next) {
    std::vector<int> order;
    for (; node != no_node && nodes.size() > 0; node = nodes[node][next]) order.push_back(node);
    return order;
}

inline Cells trimmed(Cells cells) {
    while (!cells.empty() && cells.back() == null_node) cells.pop_back();
    return cells;
}

inline std::vector<int> list(const NodeTable& nodes) {
    std::vector<int> values = chain(nodes, 0, 1);
    for (int& value : values) value = nodes[value][0];
    return values;
}

inline Cells tree(const NodeTable& nodes) {
    const std::vector<int> order = level_order(nodes, 1);
    Cells cells;
    cells.reserve(order.size());
    for (const int node : order) cells.push_back(node == no_node ? null_node : nodes[node][0]);
    return trimmed(std::move(cells));
}

inline std::vector<std::vector<int>> graph(const NodeTable& nodes) {
    std::vector<std::vector<int>> rows(nodes.size());
    std::vector<bool> seen(nodes.size());
    for (int node = 0; node < nodes.size(); ++node) {
        const int value = nodes[node][0];
        if (value < 1 || value > nodes.size()) {
            throw BadNodes("the returned graph reaches " + std::to_string(nodes.size()) +
                           " nodes, so its values should run from 1 to that, but one is " +
                           std::to_string(value));
        }
        if (seen[value - 1])
            throw BadNodes("two nodes of the returned graph have the value " + std::to_string(value));
        seen[value - 1] = true;
        for (const int other : nodes[node].subspan(1)) {
            if (other == no_node) throw BadNodes("a neighbour of " + node_name(nodes, node) + " is null");
            rows[value - 1].push_back(nodes[other][0]);
        }
    }
    if (nodes.size() > 0 && nodes[0][0] != 1)
        throw BadNodes("returned " + node_name(nodes, 0) + ", not the one with the value 1");
    return rows;
}

inline Cells random_list(const NodeTable& nodes) {
    const std::vector<int> order = chain(nodes, 0, 1);
    std::vector<int> places(nodes.size(), no_node);
    for (std::size_t i = 0; i < order.size(); ++i) places[order[i]] = static_cast<int>(i);
    Cells cells;
    for (const int node : order) {
        cells.push_back(nodes[node][0]);
        const int target = nodes[node][2];
        if (target == no_node) continue;
        if (places[target] == no_node)
            throw BadNodes("`random` of " + node_name(nodes, node) + " points outside the returned list");
        cells.push_back(first_link_mark + places[target]);
    }
    return cells;
}

// Each level as `next` leads through it, from its leftmost node.
inline Cells levels(const NodeTable& nodes) {
    Cells cells;
    for (std::vector<int> level(nodes.size() > 0 ? 1 : 0, 0); !level.empty();) {
        for (const int node : chain(nodes, level[0], 3)) cells.push_back(nodes[node][0]);
        cells.push_back(null_node);
        std::vector<int> below;
        for (const int node : level) {
            for (const int child : nodes[node].subspan(1, 2)) {
                if (child != no_node) below.push_back(child);
            }
        }
        if (cells.size() + below.size() > most_cells) throw HugeNodes();
        level = std::move(below);
    }
    return cells;
}

inline Cells n_ary_tree(const NodeTable& nodes) {
    Cells cells;
    if (nodes.size() > 0) cells = {nodes[0][0], null_node};
    for (const int node : level_order(nodes, 1)) {
        for (const int child : nodes[node].subspan(1)) {
            if (child == no_node) throw BadNodes("a child of " + node_name(nodes, node) + " is null");
            cells.push_back(nodes[child][0]);
        }
        cells.push_back(null_node);
    }
    return trimmed(std::move(cells));
}

// The value of a node that is no leaf means nothing.
inline Cells quad_tree(const NodeTable& nodes) {
    Cells cells;
    for (const int node : level_order(nodes, 2)) {
        if (node == no_node) continue;
        const bool leaf = nodes[node][1] != 0;
        if (std::ranges::count(nodes[node].subspan(2), no_node) != (leaf ? 4 : 0)) {
            throw BadNodes(leaf ? "a leaf of the returned quad tree has children"
                                : "a node of the returned quad tree is no leaf, but lacks a child");
        }
        cells.push_back(!leaf ? null_node : nodes[node][0] != 0 ? 1 : 0);
    }
    return cells;
}

inline Cells multilevel_list(const NodeTable& nodes) {
    Cells cells;
    for (int head = 0; head != no_node && nodes.size() > 0;) {
        const std::vector<int> level = chain(nodes, head, 2);
        std::size_t parent = 0;
        head = no_node;
        for (std::size_t i = 0; i < level.size(); ++i) {
            const std::span<const int> node = nodes[level[i]];
            if (node[1] != (i == 0 ? no_node : level[i - 1])) {
                throw BadNodes("`prev` of " + node_name(nodes, level[i]) + " should be " +
                               (i == 0 ? "null" : "the node before it") + ", but is " +
                               (node[1] == no_node ? "null" : node_name(nodes, node[1])));
            }
            cells.push_back(node[0]);
            if (node[3] == no_node) continue;
            if (head != no_node) throw BadNodes("`child` of " + node_name(nodes, level[i]) + " is not null");
            head = node[3];
            parent = i;
        }
        if (head != no_node && nodes[head][1] == level[parent])
            throw BadNodes("`child` of " + node_name(nodes, level[parent]) + " is not null");
        cells.insert(cells.end(), parent + 1, null_node);
        if (cells.size() > most_cells) throw HugeNodes();
    }
    return trimmed(std::move(cells));
}

inline std::vector<int> employee(const NodeTable& nodes) {
    if (nodes.size() == 0) throw BadNodes("a returned employee is null");
    return {nodes[0].begin(), nodes[0].end()};
}

}  // namespace notation

inline void write_notation(NodeKind kind, const NodeTable& nodes, Bytes& out) {
    for (int node = 0; node < nodes.size(); ++node) {
        if (nodes.kind(node) != kind) throw Malformed();
    }
    if (notation::has_cycle(nodes, form_of(kind))) {
        const std::string_view name = form_of(kind).name;
        throw BadNodes("the returned " + std::string(name.substr(name.rfind(' ') + 1)) + " has a cycle");
    }
    const auto put = [&]<class T>(const T& value) { write<T>(out, value); };
    switch (kind) {
        case NodeKind::List: return put(notation::list(nodes));
        case NodeKind::Tree: return put(notation::tree(nodes));
        case NodeKind::Graph: return put(notation::graph(nodes));
        case NodeKind::RandomList: return put(notation::random_list(nodes));
        case NodeKind::NextTree: return put(notation::levels(nodes));
        case NodeKind::NaryTree: return put(notation::n_ary_tree(nodes));
        case NodeKind::QuadTree: return put(notation::quad_tree(nodes));
        case NodeKind::MultilevelList: return put(notation::multilevel_list(nodes));
        case NodeKind::Employee: return put(notation::employee(nodes));
    }
}

}  // namespace gridjudge::wire
