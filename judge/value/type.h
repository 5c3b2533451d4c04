// The types of LeetCode's arguments and answers.
#pragma once

#include <string>
#include <vector>

#include "value/kinds/kind.h"

namespace gridjudge {

struct Type {
    Kind kind = Kind::Void;
    std::vector<Type> parts;
    std::string name;  // as a part of a Tuple or of Calls
    // The class of an Object. For an answer that is a Place or a Bool, the two phrases in which it is
    // written, if any: for a node, with {} for its number, or for true; and for null or false.
    std::vector<std::string> words;
    bool rows_are_nodes = false;  // of the vector<vector<int>> in which a case writes a graph

    // Any kind but Vector, Object, Tuple and Calls.
    static Type of(Kind kind);
    static Type vector_of(Type element);

    const Type& element() const { return parts.front(); }
    const KindTraits& traits() const { return traits_of(kind); }
    bool is_scalar() const { return traits().scalar; }
    bool is_sequence() const { return traits().sequence; }
    bool is_linked() const { return traits().linked; }
    // A sequence of scalars, which a Value holds in `cells`.
    bool is_flat() const { return is_sequence() && element().is_scalar(); }
    // vector<vector<scalar>> or vector<string>.
    bool is_grid() const {
        return kind == Kind::Vector && element().is_flat() &&
               (element().kind == Kind::Vector || element().kind == Kind::String);
    }
    bool is_graph() const { return kind == Kind::Graph || rows_are_nodes; }
    bool holds(Kind wanted) const;
    // Whether it or any part of it is linked.
    bool has_nodes() const;
    // The scalar at the bottom of nested sequences.
    const Type& leaf() const { return is_sequence() ? element().leaf() : *this; }

    // Names are ignored.
    friend bool operator==(const Type& a, const Type& b) { return a.kind == b.kind && a.parts == b.parts; }
};

// As written in C++: "vector<vector<char>>". A Tuple is its parts joined by ", ", and Calls is "calls".
std::string spelling(const Type& type);

}  // namespace gridjudge
