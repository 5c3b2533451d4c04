// Cutting out some of the things that a precondition's operand numbers, such as a graph's nodes, and making
// the other arguments follow.
#pragma once

#include "inputs/model/model.h"

namespace gridjudge {

// The first rule on each parameter that numbers things, among a function's.
std::vector<const Rule*> numbering_rules(const Scope& scope);

std::size_t count_numbered(const Rule& rule, const Value& input);

// As Precondition::cut. The result may break a rule.
bool cut_numbered(const Model& model, const Rule& rule, bool merge, std::size_t first, std::size_t last,
                  Value& input);

}  // namespace gridjudge
