// The functions and classes that LeetCode defines for solutions, and whose workings a record does not give.
#pragma once

#include "value/wiring.h"

namespace gridjudge::importing {

// In the formulas and rules, `$1` and `$2` are the case's names for `values`.
struct KnownApi {
    std::string values;  // that it answers from, as parameters; the names serve where no example has any
    std::vector<WiringKeys::Provided> functions;
    std::vector<std::string> rules;  // that its values obey
    // For a goal: so many calls reach it by any strategy that repeats none. A case must allow them.
    std::string calls_that_suffice;
    std::string note;  // for whoever imports it

    // Of its class, or of its one function.
    std::string name() const;
};

const std::vector<KnownApi>& known_apis();

// The names of those that are classes.
std::vector<std::string> known_classes();

}  // namespace gridjudge::importing
