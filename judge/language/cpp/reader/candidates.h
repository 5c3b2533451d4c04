// The classes and functions of a file that implement a harness.
#pragma once

#include "language/cpp/reader/outline.h"

namespace gridjudge::scanner {

// A member function or a free function, with where its body is.
struct Callable {
    const Declaration* declaration = nullptr;
    const Declaration* definition = nullptr;  // null if there is none
};

// The member functions of a class, with those of its bases that it does not hide. Constructors are among
// them, under the class's name; destructors and operators are not.
std::vector<Callable> methods_of(const Outline& outline, const Item& item);

// "Solution", "Solution2", "DfsSolution" and so on.
bool is_named_as_solution(const Item& item);

// Whether the item is a class that a driver can name.
bool is_outer_class(const Item& item);

struct Candidate {
    std::size_t item = 0;
    Fit fit = Fit::Name;
    bool overloaded = false;
    std::string refusal;
};

// All that have the harness's name, helpers too, in file order.
std::vector<Candidate> find_candidates(const Outline& outline, const Harness& harness);

// Without helpers, and without what stands outside the editor markers or in a header when there is a choice.
// A class called `class_name`, with or without a number after it, is never a helper.
std::vector<Candidate> without_helpers(const Outline& outline, std::vector<Candidate> candidates,
                                       std::string_view class_name);

}  // namespace gridjudge::scanner
