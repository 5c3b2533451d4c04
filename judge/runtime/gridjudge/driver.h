// What a generated driver uses. It is all declared before the user's code, out of reach of the user's macros,
// and as much as possible is compiled once, in runtime/*.cpp.
#pragma once

#include "gridjudge/wire.h"

namespace gridjudge {

// For a reference: the input of this call is not allowed.
[[noreturn]] void discard();

}  // namespace gridjudge

namespace gridjudge::driver {

// Written by the judge for each program.
void run_case(wire::Reader& in, wire::Bytes& out);

// Around the call. Passing the result keeps the optimiser from computing it later.
void start_clock();
void stop_clock(const void* result);

// Ends the process: the solution returned something that is no value at all.
[[noreturn]] void bad_answer(const char* what);

// Ends the process unless a method that works in place returned a possible length.
void require_length(long long returned, std::size_t size);

// Keeps the optimiser from using an argument before the clock starts.
inline void publish(const void* argument) {
    asm volatile("" : : "r"(argument) : "memory");
}

// Whether a value packed as Wire can be read into a T.
template <class Wire, class T>
constexpr bool readable_as() {
    if constexpr (wire::is_vector<Wire> && wire::is_vector<T>) {
        return readable_as<typename Wire::value_type, typename T::value_type>();
    } else {
        return (std::is_arithmetic_v<Wire> && std::is_arithmetic_v<T>) ||
               (std::is_pointer_v<Wire> && std::is_pointer_v<T> &&
                std::is_class_v<std::remove_pointer_t<T>> && !std::is_const_v<std::remove_pointer_t<T>>);
    }
}

template <class Result, class Class, class... Parameter>
auto parameters_of(Result (Class::*)(Parameter...)) -> void (*)(Parameter...);
template <class Result, class Class, class... Parameter>
auto parameters_of(Result (Class::*)(Parameter...) const) -> void (*)(Parameter...);
template <class Result, class... Parameter>
auto parameters_of(Result (*)(Parameter...)) -> void (*)(Parameter...);

template <class Function, int Position, class Wire>
struct ArgumentOf {
    using Type = Wire;
};
template <class First, class... Rest, int Position, class Wire>
struct ArgumentOf<void (*)(First, Rest...), Position, Wire>
    : ArgumentOf<void (*)(Rest...), Position - 1, Wire> {};
template <class First, class... Rest, class Wire>
struct ArgumentOf<void (*)(First, Rest...), 0, Wire> {
    using Declared = std::remove_cvref_t<First>;
    using Type = std::conditional_t<readable_as<Wire, Declared>(), Declared, Wire>;
};

// The type in which to pass an argument: the one that the solution declares, which `#define int long long`
// may have widened, or the manifest's where Function is void because the name is overloaded.
template <class Function, int Position, class Wire>
using Argument = typename ArgumentOf<Function, Position, Wire>::Type;

// The nodes of a list or tree, of whatever type the solution uses.
struct NodeAccess {
    int (*value)(const void* node);
    const void* (*first)(const void* node);   // next, or left
    const void* (*second)(const void* node);  // right
};
void write_list(wire::Bytes& out, const void* head, const NodeAccess& access);
void write_tree(wire::Bytes& out, const void* root, const NodeAccess& access);

}  // namespace gridjudge::driver

namespace gridjudge::wire {

// Nodes are never freed here, since the solution may have deleted or kept them; the judge recycles the
// process.
template <class Canonical>
struct Codec<Canonical*> {
    template <class Node>
    static Node* make_node(long long value) {
        Node* node = nullptr;
        if constexpr (std::is_constructible_v<Node, int> && !std::is_aggregate_v<Node>) {
            node = new Node(static_cast<int>(value));
        } else {
            node = new Node();
        }
        node->val = static_cast<int>(value);
        return node;
    }

    template <class Node>
    static void read(Reader& in, Node*& first) {
        first = nullptr;
        const Count count = in.count();
        if constexpr (requires(Canonical node) { node.left; }) {
            std::vector<Node**> places{&first};
            for (Count i = 0; i < count; ++i) {
                const auto value = in.number<long long>();
                if (value == null_node) continue;
                Node* node = *places.at(i) = make_node<Node>(value);
                node->left = node->right = nullptr;
                places.push_back(&node->left);
                places.push_back(&node->right);
            }
        } else {
            Node** place = &first;
            for (Count i = 0; i < count; ++i) {
                *place = make_node<Node>(in.number<int>());
                place = &(*place)->next;
                *place = nullptr;
            }
        }
    }

    template <class Node>
    static void write(Bytes& out, const Node* first) {
        const auto value = [](const void* node) -> int { return static_cast<const Node*>(node)->val; };
        if constexpr (requires(Canonical node) { node.left; }) {
            driver::write_tree(
                out, first,
                {value, [](const void* node) -> const void* { return static_cast<const Node*>(node)->left; },
                 [](const void* node) -> const void* { return static_cast<const Node*>(node)->right; }});
        } else {
            driver::write_list(
                out, first,
                {value, [](const void* node) -> const void* { return static_cast<const Node*>(node)->next; },
                 nullptr});
        }
    }
};

// The commonest types are compiled once, optimised, in codecs.cpp.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and keywords
#define GRIDJUDGE_CODEC(prefix, ...)                               \
    prefix template void read<__VA_ARGS__>(Reader&, __VA_ARGS__&); \
    prefix template void write<__VA_ARGS__>(Bytes&, const __VA_ARGS__&);
#define GRIDJUDGE_CODECS_OF(prefix, scalar)      \
    GRIDJUDGE_CODEC(prefix, scalar)              \
    GRIDJUDGE_CODEC(prefix, std::vector<scalar>) \
    GRIDJUDGE_CODEC(prefix, std::vector<std::vector<scalar>>)
#define GRIDJUDGE_COMMON_CODECS(prefix) \
    GRIDJUDGE_CODEC(prefix, bool)       \
    GRIDJUDGE_CODEC(prefix, Count)      \
    GRIDJUDGE_CODEC(prefix, long long)  \
    GRIDJUDGE_CODECS_OF(prefix, char)   \
    GRIDJUDGE_CODECS_OF(prefix, int)    \
    GRIDJUDGE_CODECS_OF(prefix, std::string)
// NOLINTEND(bugprone-macro-parentheses)

GRIDJUDGE_COMMON_CODECS(extern)

}  // namespace gridjudge::wire
