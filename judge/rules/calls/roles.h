// Which methods add to and remove from what a rule on calls follows.
#pragma once

#include "rules/calls/history.h"

namespace gridjudge {

struct Roles {
    explicit Roles(std::size_t methods) : adds(methods), removes(methods) {}

    // For each method that has the role, the position of its argument.
    std::vector<std::optional<std::size_t>> adds;
    std::vector<std::optional<std::size_t>> removes;
    std::size_t argument = 0;  // of the rule's own method
    Type held;                 // of the values, for a rule that has no argument and follows them
    bool repeats = false;      // then a value may be held several times

    // The argument that the call adds, or removes; null if its method does not.
    static const Value* argument_in(const std::vector<std::optional<std::size_t>>& role, const Value& call) {
        const std::optional<std::size_t>& position = role[call.scalar];
        return position ? &call.items[*position] : nullptr;
    }
};

struct RoleSyntax {
    bool argument = true;  // it begins with one of the method's own parameters
    bool removers = true;
    bool adds_itself = false;  // the method may be one that adds, and is so unless others are named
    bool limit = false;        // a number follows A, which may then include the method itself
};

// `x, A, limit, R`, into the rule's `left`, `details` and `from`.
void read_roles(ExpressionReader& in, Rule& rule, RoleSyntax syntax);

inline const Roles& roles_of(const Rule& rule) {
    return std::any_cast<const Roles&>(rule.details);
}

// The methods that add come first and the others after them, so that the container is as large as can be.
inline constexpr std::array<Shape, 1> call_shapes{{{"fill_then_use", 2}}};

}  // namespace gridjudge
