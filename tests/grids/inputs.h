// The generators of the two grid problems, for one source file of a program that calls them directly.
#pragma once

// What the generators include must come first, or it would land in their namespaces.
#include <gridjudge/v1.h>

#include <bit>

#include "cycles/small_rings.h"

namespace cycle_inputs {
#include "generators/detect-cycles-in-2d-grid.cpp"
}
namespace move_inputs {
#include "generators/check-if-move-is-legal.cpp"
}

namespace gridjudge::grids {

template <class... Argument>
std::tuple<Argument...> draw(const v1::detail::Generator& generator, int size, int turn) {
    wire::Bytes packed;
    shapes::Random random(1, turn);
    generator.draw(packed, random, size, turn);
    wire::Reader reader(packed);
    std::tuple<Argument...> input;
    std::apply([&](Argument&... argument) { (wire::read<Argument>(reader, argument), ...); }, input);
    return input;
}

}  // namespace gridjudge::grids
