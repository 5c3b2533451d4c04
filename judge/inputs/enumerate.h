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

}  // namespace gridjudge
