// What each kind of value can do. A new kind is a file in this folder, named in the three lists below.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "gridjudge/wire.h"

namespace gridjudge {

class LiteralScanner;
struct Shaping;
struct Type;
struct Value;

enum class Kind : std::uint8_t {
    Void,
    Bool,
    Char,
    Int,
    Unsigned,  // uint32_t
    Long,
    Double,
    String,  // parts[0] is Char
    Vector,  // parts[0] is the element
    List,    // ListNode*; parts[0] is Int
    Tree,    // TreeNode*; parts[0] is Int
    // What a case holds for `Node*`, by the manifest's `node`.
    NaryTree,
    RandomList,
    MultilevelList,
    QuadTree,  // parts[0] is Bool
    Levels,    // the answer for a tree with `next` pointers
    Graph,     // an answer; parts[0] is a vector<int>, and each row may come in any order
    Employee,  // its id, its importance, and the ids of its subordinates
    Nested,    // NestedInteger
    Place,     // an answer: a node's value or index, or null_cell
    // These two stand only in signatures.
    Node,
    Object,  // of the provided class words[0]
    Tuple,   // an argument list; each part carries its parameter's name
    Calls,   // a design-class case or its answers; one named part per method, the constructor first
};

// Any scalar: 0 or 1, a character's code from 0 to 255, an integer, or the bits of a double.
using Cell = std::int64_t;

// A scalar kind as the cells of a sequence, which are too many to be a Value each.
struct CellTraits {
    Cell least = 0;
    Cell greatest = 0;
    Cell plainest = 0;  // where enumeration starts and shrinking ends
    Cell (*read)(LiteralScanner& scanner) = nullptr;
    void (*write)(std::string& out, Cell cell) = nullptr;
    void (*pack)(const Cell* cells, std::size_t count, wire::Bytes& out) = nullptr;
    void (*unpack)(wire::Reader& in, Cell* cells, std::size_t count) = nullptr;
};

struct KindTraits {
    std::string_view spelling;  // as in C++, with {} for the type's parts
    wire::Form form;            // how it is packed, for comparing and showing answers
    std::string_view plural;    // of a sequence, in messages: "trees"
    bool scalar = false;
    bool integer = false;
    bool sequence = false;
    bool linked = false;        // made of nodes that a solution gets by pointer; null is the empty one
    bool reorderable = false;   // its elements may come in any order where a problem allows that
    bool has_gaps = false;      // gaps stand among its cells, and are no elements
    Kind element = Kind::Void;  // of a sequence whose type leaves no choice

    // read_literal, format_literal, pack and unpack for this kind.
    Value (*read)(const Type& type, LiteralScanner& scanner, const Value* input);
    void (*write)(std::string& out, const Type& type, const Value& value);
    void (*pack)(const Type& type, const Value& value, wire::Bytes& out);
    void (*unpack)(const Type& type, wire::Reader& in, Value& value);

    // Where LeetCode shows a whole argument or answer in a form that is not JSON. `read` takes both.
    void (*show)(std::string& out, const Value& value, bool is_answer) = nullptr;

    CellTraits cells;                  // of a scalar
    const Shaping* shaping = nullptr;  // of a sequence whose length does not settle its shape
};

extern const KindTraits void_kind, bool_kind, char_kind, int_kind, unsigned_kind, long_kind, double_kind,
    string_kind, vector_kind, list_kind, tree_kind, n_ary_tree_kind, random_list_kind, multilevel_list_kind,
    quad_tree_kind, levels_kind, graph_kind, employee_kind, nested_kind, place_kind, node_kind, object_kind,
    tuple_kind, calls_kind;

// Indexed by Kind.
inline constexpr std::array all_kinds{&void_kind,        &bool_kind,
                                      &char_kind,        &int_kind,
                                      &unsigned_kind,    &long_kind,
                                      &double_kind,      &string_kind,
                                      &vector_kind,      &list_kind,
                                      &tree_kind,        &n_ary_tree_kind,
                                      &random_list_kind, &multilevel_list_kind,
                                      &quad_tree_kind,   &levels_kind,
                                      &graph_kind,       &employee_kind,
                                      &nested_kind,      &place_kind,
                                      &node_kind,        &object_kind,
                                      &tuple_kind,       &calls_kind};

inline const KindTraits& traits_of(Kind kind) {
    return *all_kinds[static_cast<std::size_t>(kind)];
}

}  // namespace gridjudge
