// A driver's side of the tables in node_table.h, for whatever classes of node the solution uses.
#pragma once

#include <span>

#include "gridjudge/wire.h"

namespace gridjudge::driver {

// The generated driver defines this for each class, with its wire::NodeKind as `kind`, and `each(node,
// visit)`, which calls `visit` with each field.
template <class Node>
struct FieldsOf;

class NodeLister;

struct NodeClass {
    int kind;
    void* (*make)();
    void (*fill)(void* node, std::span<const int> words);
    void (*list)(const void* node, NodeLister& lister);
};

void read_nodes(wire::Reader& in);
// Makes all the case's nodes of this kind, when the first is asked for. They are never freed here, since the
// solution may have deleted or kept them; the judge recycles the process.
void* given_node(int number, const NodeClass& of_class);
void* made_node(int number);

void write_nodes(wire::Bytes& out, const void* root, const NodeClass& of_class);
void write_watched_nodes(wire::Bytes& out);
void list_number(NodeLister& lister, int number);
void list_link(NodeLister& lister, const void* node);

template <class Field>
void fill_field(Field& field, std::span<const int>& words) {
    if constexpr (wire::is_vector<Field>) {
        field.assign(words.size(), {});
        for (auto& element : field) fill_field(element, words);
    } else {
        if constexpr (std::is_pointer_v<Field>) {
            field = static_cast<Field>(made_node(words.front()));
        } else {
            field = static_cast<Field>(words.front());
        }
        words = words.subspan(1);
    }
}

template <class Field>
void list_field(const Field& field, NodeLister& lister) {
    if constexpr (wire::is_vector<Field>) {
        for (const auto& element : field) list_field(element, lister);
    } else if constexpr (std::is_pointer_v<Field>) {
        list_link(lister, field);
    } else {
        list_number(lister, static_cast<int>(field));
    }
}

template <class Node, class Fields>
inline constexpr NodeClass node_class{
    Fields::kind,
    []() -> void* {
        if constexpr (std::is_default_constructible_v<Node>) {
            return new Node();
        } else if constexpr (std::is_constructible_v<Node, int>) {
            return new Node(0);
        } else if constexpr (std::is_constructible_v<Node, int, Node*>) {
            return new Node(0, nullptr);
        } else {
            return new Node(0, {}, {});
        }
    },
    [](void* node, std::span<const int> words) {
        Fields::each(*static_cast<Node*>(node), [&](auto& field) { fill_field(field, words); });
    },
    [](const void* node, NodeLister& lister) {
        Fields::each(*static_cast<const Node*>(node), [&](const auto& field) { list_field(field, lister); });
    }};

}  // namespace gridjudge::driver

// The solution may declare another class than `Usual`, with the same fields.
template <class Usual>
struct gridjudge::wire::Codec<Usual*> {
    template <class Node>
    static void read(Reader& in, Node*& node) {
        node = static_cast<Node*>(
            driver::given_node(in.number<int>(), driver::node_class<Node, driver::FieldsOf<Usual>>));
    }
    template <class Node>
    static void write(Bytes& out, const Node* root) {
        driver::write_nodes(out, root, driver::node_class<Node, driver::FieldsOf<Usual>>);
    }
};
