// Every small input, over reduced alphabets, from the constraints alone.
#pragma once

#include "inputs/model/skeleton.h"
#include "problem/problem.h"
#include "value/packed.h"

namespace gridjudge {

struct Enumeration {
    std::string covers;  // "all 2-letter grids up to 4x4"
    Frames inputs;       // smallest first
};

// As much as a fixed budget allows, with no dimension above `size`. `constraints` are the skeleton's.
std::vector<Enumeration> enumerate_small_inputs(const Skeleton& skeleton, const Constraints& constraints,
                                                const Type& input, int size);

// The smallest inputs over the `favoured` values and one plain one, out of at most `count` candidates.
Frames enumerate_with(const Skeleton& skeleton, const Constraints& constraints,
                      std::span<const Number> favoured, int size, std::size_t count);

}  // namespace gridjudge
