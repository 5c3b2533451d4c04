// Mending random arguments to obey the rules that ranges cannot express: preconditions, and relations
// between particular elements.
#pragma once

#include "inputs/draw/random_cells.h"

namespace gridjudge {

// True if the arguments now obey every rule of the model's scope.
bool repair_arguments(Random& random, Style style, const Model& model, const std::vector<Range>& ranges,
                      std::span<const Value> inherited, std::vector<Value>& arguments, std::size_t calls);

// Repairs each call of a changed input that breaks a precondition. The result may still break a rule.
void restore_preconditions(const Skeleton& skeleton, Random& random, Value& input);

}  // namespace gridjudge
