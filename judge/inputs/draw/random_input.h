// The default generator, driven by the constraints alone.
#pragma once

#include "inputs/draw/random_cells.h"
#include "rules/precondition.h"

namespace gridjudge {

// The other worst cases have an argument that is a position at its greatest or in the middle. This has it at
// its least, just above that, and three quarters of the way up.
inline constexpr Shape position_shape{"positions", 3};

struct Drawn {
    static constexpr std::size_t costly = 10'000;

    bool found = false;
    std::size_t effort = 0;  // about how many elements were built, in all tries

    explicit operator bool() const { return found; }
};

// Builds an input that obeys the skeleton's constraints, unless a bounded effort finds none.
Drawn draw_input(const Skeleton& skeleton, Random& random, Manner manner, int size, Value& input);

}  // namespace gridjudge
