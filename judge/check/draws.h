// How many inputs of which sizes to ask of the generators.
#pragma once

#include "check/suite.h"

namespace gridjudge {

struct Draw {
    int size = 1;
    std::size_t count = 1;  // shared among the generators
};

// About how many scalars an input of this size holds.
double elements_at(const Suite& suite, int size);

// The generators that draw at random, worst cases included. Throws Error if --gen leaves none.
std::vector<Generator> drawing_generators(const Suite& suite);

// Adds the inputs of one draw to `batch`. Worst-case generators get a small share, or with `worst_equally`
// the same as the others. Different `round`s give different inputs.
void add_draw(const Suite& suite, const std::vector<Generator>& generators, Draw draw, std::uint64_t round,
              bool worst_equally, Batch& batch);

std::string origin_of(const Suite& suite, const Generator& generator);

// Marks inputs for the checked build, evenly, as many as fit in `count` and `bytes`.
void choose_checked(Batch& batch, std::size_t count, std::size_t bytes);

[[noreturn]] void fail_for_lack_of_inputs(const Suite& suite);

}  // namespace gridjudge
