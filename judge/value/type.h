// The types of LeetCode's arguments and answers.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gridjudge {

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

struct Type {
    Kind kind = Kind::Void;
    std::vector<Type> parts;
    std::string name;  // as a part of a Tuple or of Calls

    // Any kind but Vector, Tuple and Calls.
    static Type of(Kind kind);
    static Type vector_of(Type element);

    const Type& element() const { return parts.front(); }
    bool is_scalar() const { return kind >= Kind::Bool && kind <= Kind::Double; }
    bool is_sequence() const { return kind >= Kind::String && kind <= Kind::Tree; }
    // A sequence of scalars, which a Value holds in `cells`.
    bool is_flat() const { return is_sequence() && element().is_scalar(); }
    // vector<vector<scalar>> or vector<string>.
    bool is_grid() const {
        return kind == Kind::Vector && element().is_flat() && element().kind <= Kind::Vector;
    }
    bool holds(Kind wanted) const;
    // The scalar at the bottom of nested sequences.
    const Type& leaf() const { return is_sequence() ? element().leaf() : *this; }

    // Names are ignored.
    friend bool operator==(const Type& a, const Type& b) { return a.kind == b.kind && a.parts == b.parts; }
};

// As written in C++: "vector<vector<char>>". A Tuple is its parts joined by ", ", and Calls is "calls".
std::string spelling(const Type& type);

}  // namespace gridjudge
