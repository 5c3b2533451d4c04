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
    Long,
    Double,
    String,  // parts[0] is Char
    Vector,  // parts[0] is the element
    List,    // ListNode*; parts[0] is Int
    Tree,    // TreeNode*; parts[0] is Int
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
    // How a report draws a value.
    enum class Picture : std::uint8_t { None, Chain, BinaryTree };

    std::string_view spelling;  // as in C++, with {} for the type's parts
    wire::Form form;            // how it is packed, for comparing and showing answers
    std::string_view plural;    // of a sequence, in messages: "trees"
    Picture picture = Picture::None;
    bool scalar = false;
    bool integer = false;
    bool sequence = false;
    bool linked = false;        // made of nodes that a solution gets by pointer; null is the empty one
    bool reorderable = false;   // its elements may come in any order where a problem allows that
    bool has_gaps = false;      // null_cell stands among its cells, and is no element
    Kind element = Kind::Void;  // of a sequence whose type leaves no choice

    // read_literal, format_literal, pack and unpack for this kind.
    Value (*read)(const Type& type, LiteralScanner& scanner, const Value* input);
    void (*write)(std::string& out, const Type& type, const Value& value);
    void (*pack)(const Type& type, const Value& value, wire::Bytes& out);
    void (*unpack)(const Type& type, wire::Reader& in, Value& value);

    CellTraits cells;                  // of a scalar
    const Shaping* shaping = nullptr;  // of a sequence whose length does not settle its shape
};

extern const KindTraits void_kind, bool_kind, char_kind, int_kind, long_kind, double_kind, string_kind,
    vector_kind, list_kind, tree_kind, tuple_kind, calls_kind;

// Indexed by Kind.
inline constexpr std::array all_kinds{&void_kind, &bool_kind,   &char_kind,   &int_kind,
                                      &long_kind, &double_kind, &string_kind, &vector_kind,
                                      &list_kind, &tree_kind,   &tuple_kind,  &calls_kind};

inline const KindTraits& traits_of(Kind kind) {
    return *all_kinds[static_cast<std::size_t>(kind)];
}

}  // namespace gridjudge
