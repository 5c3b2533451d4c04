// Worst cases that are composed: of two shapes, of a shape and its image, or of one argument and another.
#pragma once

#include "inputs/draw/kinship.h"
#include "inputs/draw/trees.h"

namespace gridjudge {

// All that is decided about such an input before its size is known.
struct Composition {
    // Of the scalar arguments. Found ones are taken from the data where they are free, and are else Middle.
    // Few are two above Low: enough to matter, as a number of workers, and so few that totals grow large.
    enum class Scalars : std::uint8_t { Middle, Greatest, Low, Found, Few };
    // Of a design class. The first half of the calls fills it, and then they go to all methods, to all
    // others, or to each other one for a while; or else the methods take turns throughout.
    enum class Calls : std::uint8_t { FillThenAll, FillThenOthers, FillThenEach, InTurn };

    Profile profile;  // of each sequence, and of each scalar argument from call to call
    Scalars scalars = Scalars::Middle;
    Growth growth = Growth::Plain;
    Kinship kinship;
    Calls calls = Calls::FillThenAll;
    bool round = false;  // lengths are powers of two, at which a narrow counter is back at 0
};

// Those that suit the problem, as generators.
std::vector<Shape> composed_shapes(const Skeleton& skeleton);

// Nothing if the shape is none of those. Variations past the shape's own are changed at random, in the same
// way at every size.
std::optional<Composition> composition_for(const Manner& manner);

}  // namespace gridjudge
