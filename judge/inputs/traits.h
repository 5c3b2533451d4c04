// What some inputs all have in common, as constraints. In a problem's examples it may be what the importer
// missed in the prose, and in the inputs that a validator accepts it may be what that demands.
#pragma once

#include "problem/problem.h"

namespace gridjudge {

struct Trait {
    std::string rule;    // a constraint: "sorted(nums)"
    std::string phrase;  // completes "in every example, ": "`nums` is sorted"
    Constraints test;

    bool holds_for(const Value& input) const { return !test.check(input); }
};

// Of several that imply each other only the strongest, and none that the examples are too small to show. The
// constraints may demand some of them already.
std::vector<Trait> shared_traits(const Problem& problem, const std::vector<Value>& examples);

std::vector<Trait> traits_lacking_in(const Value& input, std::vector<Trait> traits);
std::vector<std::string> rules_of(const std::vector<Trait>& traits);

}  // namespace gridjudge
