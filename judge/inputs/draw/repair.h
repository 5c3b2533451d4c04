// Mending random arguments to obey the rules that ranges cannot express: order, distinctness, and relations
// between particular elements.
#pragma once

#include "inputs/draw/random_cells.h"

namespace gridjudge {

// True if the arguments now obey every rule of the model's scope.
bool repair_arguments(Random& random, const Model& model, const std::vector<Range>& ranges,
                      std::span<const Value> inherited, std::vector<Value>& arguments, std::size_t calls);

}  // namespace gridjudge
