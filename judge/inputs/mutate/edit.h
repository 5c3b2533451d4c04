// Changing a small input a little: a value, an element more or less, a piece of another input.
#pragma once

#include "inputs/model/skeleton.h"

namespace gridjudge {

// What is known of the code that the input is for.
struct Hints {
    // A number that the code met on this input, and the one that it compared it with.
    struct Miss {
        Cell seen = 0;
        Cell wanted = 0;
    };

    std::span<const Miss> misses;
    std::span<const Cell> constants;
};

// `other` is an input to take pieces from. No sequence grows past `size`. The result may break a constraint.
void edit(const Skeleton& skeleton, const Type& type, Random& random, const Value& other, const Hints& hints,
          int size, Value& input);

}  // namespace gridjudge
