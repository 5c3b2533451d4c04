// `if C and D then R`: a comparison or membership that need hold only where others do.
#pragma once

#include "rules/precondition.h"

namespace gridjudge {

// Its parts share the indices of the rule that holds it.
struct Conditional {
    std::vector<Rule> conditions;
    Rule consequence;

    // At `bindings.index`. A condition on an element that does not exist is not met.
    bool applies(const Bindings& bindings) const;
    // Equal for the same conditions.
    std::string key() const;
};

// A Named rule, so that nothing takes the consequence for a rule on every element.
Rule conditional_rule(Conditional conditional);

// Null for any other rule.
inline const Conditional* conditional_of(const Rule& rule) {
    return std::any_cast<Conditional>(&rule.details);
}

}  // namespace gridjudge
