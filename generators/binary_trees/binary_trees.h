// Binary trees that a generator can shape, label and alter before it hands them to the judge.
#pragma once

#include <algorithm>
#include <vector>

#include "gridjudge/v1.h"

namespace gridjudge::binary_trees {

using v1::Random;

constexpr int none = -1;

struct Node {
    int value = 0;
    int left = none;
    int right = none;

    bool is_leaf() const { return left == none && right == none; }
};

// Links are indices, and the root is node 0.
using Nodes = std::vector<Node>;

enum class Shape { Bushy, Stringy, Even, LeftChain, RightChain, BentChain };

inline Shape any_shape(Random& random) {
    if (random.one_in(2)) return Shape::Bushy;
    return random.pick({Shape::Stringy, Shape::Even, Shape::LeftChain, Shape::RightChain, Shape::BentChain});
}

// How many of a node's descendants are on its left.
inline int left_share(Random& random, Shape shape, int descendants) {
    switch (shape) {
        case Shape::Bushy: return random.between(0, descendants);
        case Shape::Even: return (descendants + random.below(2)) / 2;
        case Shape::LeftChain: return descendants;
        case Shape::RightChain: return 0;
        case Shape::Stringy:
        case Shape::BentChain: break;
    }
    const int twig = shape == Shape::Stringy ? random.between(0, std::min(descendants, 2)) : 0;
    return random.one_in(2) ? twig : descendants - twig;
}

// `count` nodes of value 0, numbered in preorder.
inline Nodes grow(Random& random, int count, Shape shape) {
    Nodes nodes(count);
    std::vector<int> descendants(count, count - 1);
    for (int at = 0; at < count; ++at) {
        const int left = left_share(random, shape, descendants[at]);
        const int right = descendants[at] - left;
        if (left > 0) {
            nodes[at].left = at + 1;
            descendants[at + 1] = left - 1;
        }
        if (right > 0) {
            nodes[at].right = at + 1 + left;
            descendants[at + 1 + left] = right - 1;
        }
    }
    return nodes;
}

// `most` itself half the time, so that the largest trees are drawn too.
inline int any_count(Random& random, int most) {
    return random.one_in(2) ? most : random.between(1, most);
}

// Gives values within `reach` of zero: all alike, a few that are easily confused in print, or any.
inline void label(Random& random, Nodes& nodes, int reach) {
    std::vector<int> pool(random.pick({0, 1, 1, 2, 3}));
    for (int& value : pool) value = random.pick({0, 1, -1, 2, 11, 12, reach, -reach});
    for (Node& node : nodes) node.value = pool.empty() ? random.between(-reach, reach) : random.pick(pool);
}

// The nodes at and below `top`, level by level.
inline std::vector<int> level_order(const Nodes& nodes, int top = 0) {
    if (nodes.empty()) return {};
    std::vector<int> order{top};
    for (std::size_t done = 0; done < order.size(); ++done) {
        const Node& node = nodes[order[done]];
        if (node.left != none) order.push_back(node.left);
        if (node.right != none) order.push_back(node.right);
    }
    return order;
}

inline std::vector<int> inorder(const Nodes& nodes) {
    std::vector<int> order, waiting;
    int at = nodes.empty() ? none : 0;
    while (at != none || !waiting.empty()) {
        for (; at != none; at = nodes[at].left) waiting.push_back(at);
        order.push_back(waiting.back());
        at = nodes[waiting.back()].right;
        waiting.pop_back();
    }
    return order;
}

inline Nodes mirrored(Nodes nodes) {
    for (Node& node : nodes) std::swap(node.left, node.right);
    return nodes;
}

// Appends the nodes of `branch`, and returns the index of its root for the caller to link.
inline int append(Nodes& nodes, const Nodes& branch) {
    if (branch.empty()) return none;
    const int offset = std::ssize(nodes);
    const auto moved = [&](int link) { return link == none ? none : link + offset; };
    nodes.reserve(nodes.size() + branch.size());
    for (const Node& node : branch) nodes.push_back({node.value, moved(node.left), moved(node.right)});
    return offset;
}

// Makes one small change, often at the very bottom, that adds no node: another value within `reach` of zero,
// two children swapped, a rotation, or a branch cut off. Some changes leave the tree as it was.
inline void alter(Random& random, Nodes& nodes, int reach) {
    if (nodes.empty()) return;
    const std::vector<int> order = level_order(nodes);
    const int last = std::ssize(order) - 1;
    const int first = random.one_in(3) ? std::max(0, last - 2) : 0;
    Node& node = nodes[order[random.between(first, last)]];
    const int change = node.is_leaf() ? 0 : random.below(5);
    if (change <= 1) {
        const int old = node.value;
        node.value =
            std::clamp(random.pick({old + 1, old - 1, -old, old % 10, 10 + old % 10}), -reach, reach);
    } else if (change == 2) {
        std::swap(node.left, node.right);
    } else if (change == 3 && node.left != none) {
        // The values keep their inorder.
        Node& child = nodes[node.left];
        const Node risen{child.value, child.left, node.left};
        child = {node.value, child.right, node.right};
        node = risen;
    } else {
        (random.one_in(2) ? node.left : node.right) = none;
    }
}

inline v1::Tree to_tree(const Nodes& nodes) {
    if (nodes.empty()) return {};
    v1::Tree tree{{nodes[0].value}};
    for (const int at : level_order(nodes)) {
        for (const int child : {nodes[at].left, nodes[at].right})
            tree.values.push_back(child == none ? std::nullopt : std::optional(nodes[child].value));
    }
    return tree;
}

}  // namespace gridjudge::binary_trees
