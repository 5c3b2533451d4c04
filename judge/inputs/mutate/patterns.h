// Writing a pattern over part of an argument, in a way that stretch.h describes. Each function returns the
// pattern's name, and needs a value and a domain that are not empty.
#pragma once

#include "inputs/mutate/argument.h"

namespace gridjudge {

std::string pattern_line(Random& random, const Domain& domain, std::vector<Cell>& cells);

// These two take rows of equal length.
std::string pattern_grid(Random& random, const Domain& domain, Value& grid);
std::string pattern_table(Random& random, const Argument& table);

// The input of a design class.
std::string pattern_calls(const Skeleton& skeleton, Random& random, int size, Value& input);

}  // namespace gridjudge
