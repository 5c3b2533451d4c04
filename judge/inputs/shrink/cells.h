// An input's scalars as one flat list, whatever its structure.
#pragma once

#include <functional>

#include "rules/rule.h"

namespace gridjudge {

struct CellPlace {
    Cell* cell;
    Kind kind;
    const std::string* parameter;  // the name of the parameter that it is in
    bool argument;                 // it is the whole argument
};

// Without gaps.
void for_each_cell(const Type& type, Value& input, const std::function<void(const CellPlace&)>& visit);

std::vector<CellPlace> cells_of(const Type& type, Value& input);

// Elements; above it, no step of shrinking is taken cell by cell.
inline constexpr std::size_t small_input = 400;

// How far a scalar is from the plainest of its kind.
Number oddness(Kind kind, Cell cell);

// The largest magnitude among its integers.
double largest_integer(const Type& type, Value input);

}  // namespace gridjudge
