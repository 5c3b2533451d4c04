// The part that a problem's method, or its class, plays in a file.
#pragma once

#include "problem/matching/clues.h"

namespace gridjudge {

struct MethodUse {
    bool is_declared = false;
    // It serves other code of the file, as `reverseList` may serve `isPalindrome`.
    bool is_helper = false;
    // Of a design class: the methods are in a class of another name, as `get` and `put` are in `MyHashMap`.
    bool is_in_other_class = false;
    bool has_parameter_names = false;  // the problem's own, in order; of a class, in its first method
};

MethodUse use_of(const Harness& harness, const std::vector<DeclaredFunction>& functions);

}  // namespace gridjudge
