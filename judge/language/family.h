// Working out a problem's harness from the methods of one class, or the free functions, in any language.
#pragma once

#include <algorithm>
#include <functional>
#include <set>

#include "value/harness.h"

namespace gridjudge {

using NameSet = std::set<std::string_view>;

// Its views are of what the language's reader holds.
struct Family {
    struct Member {
        std::string_view name;
        std::size_t parameters = 0;
        bool needs_arguments = false;
        bool is_static = false;
        bool is_supported = false;             // the judge knows all its types
        bool takes_state = false;              // something that it can change for its caller
        bool handles_own_nodes = false;        // a `Node` that is none of LeetCode's
        bool copies = false;                   // a constructor from another object of the class
        std::function<Signature()> signature;  // throws Error, which names a type that is not supported
    };

    std::string file;
    std::string_view class_name;  // empty for free functions
    std::string_view node;        // the form that `Node` has, if any
    bool is_iterator = false;     // its constructor's vector comes as an iterator
    std::vector<Member> methods;  // the public ones; not empty
    std::vector<Member> constructors;
    NameSet called;  // by another member
    NameSet called_by_constructor;
    NameSet passed;  // as a comparator is
    NameSet recursive;
    NameSet shown;  // in the comment that ends LeetCode's starter for a design class
};

// See SolutionFile::infer_harness.
Harness harness_of(const Family& family, const NameSet& preferred);

// "Solution", "Solution2", "DfsSolution" and so on.
bool is_solution_name(std::string_view name);
// Whether it is `stem`, with or without a number after it.
bool is_numbered(std::string_view name, std::string_view stem);
// Whether they differ at most in the widths of integers.
bool types_resemble(const Type& a, const Type& b);

// Keeps those that pass, unless none does.
template <class Item, class Test>
void prefer(std::vector<Item>& items, Test test) {
    if (std::ranges::any_of(items, test)) std::erase_if(items, std::not_fn(test));
}

// Adds what follows each `object` in the text, up to a parenthesis: `put` for "obj." and `obj.put(key)`.
void add_shown_methods(std::string_view text, std::string_view object, NameSet& names);

// The name of the form of `Node` that has just these fields; empty if there is none.
std::string_view node_form_with(const NameSet& fields);
// The same for the only form that has all of `names` that are a field of any form.
std::string_view node_form_using(const NameSet& names);
bool is_node_field(std::string_view name);
bool has_node(const Signature& method);
// Says which forms there are, and how a file can show which it means.
std::string unknown_node_message();

}  // namespace gridjudge
