// What a model tells a precondition about the values that it may use.
#pragma once

#include "inputs/model/model.h"
#include "rules/precondition.h"

namespace gridjudge {

// `ranges` are those of one call's arguments. A scalar argument may leave the one value that it has there.
Domain domain_at(const Model& model, const std::vector<Range>& ranges, const Expression& place);

// The arguments must outlive the result.
Mending mending_for(const Model& model, const std::vector<Range>& ranges, const Rule& rule, Random& random,
                    const Manner& manner = {});

// A method cannot change what the constructor was given.
inline bool may_change(const Expression& place, const Bindings& bindings) {
    return place.is_place() && root_parameter(place) >= bindings.inherited.size();
}

// Whether a precondition's second operand is the elements of a sequence.
inline bool reads_y(const Rule& rule) {
    return rule.right.op == Expression::Op::Index;
}

// Has `change` work on the rule's operands at `bindings.index`, and writes them back. False if it cannot.
bool change_operands(const Rule& rule, const Bindings& bindings,
                     const std::function<bool(Operands&)>& change);

}  // namespace gridjudge
