// Choices that mean the same at any length: each takes a fixed number of draws, and gives a share of the
// length or a few elements. So a change that is made again from its seed makes a larger input of the same
// form.
#pragma once

#include "value/kinds/shaping.h"

namespace gridjudge {

struct Stretch {
    std::size_t first = 0;
    std::size_t size = 0;

    std::size_t end() const { return first + size; }
};

// Mostly a half or another simple part.
double pick_share(Random& random);

// For these two, `length` is at least 1.
std::size_t pick_position(Random& random, std::size_t length);
// All of it, a part, or a few elements; often against an end.
Stretch pick_stretch(Random& random, std::size_t length);

}  // namespace gridjudge
