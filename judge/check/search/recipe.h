// An input that can be made at any size: a generator's draw, and the changes to make to it.
#pragma once

#include "inputs/input_space.h"

namespace gridjudge {

struct Recipe {
    const Generator* generator = nullptr;
    std::uint64_t seed = 0;
    std::uint64_t turn = 0;
    std::vector<std::uint64_t> steps;  // for InputSpace::reshape

    // Whether the large stage has run it, or its like.
    bool is_built_in() const {
        return steps.empty() && generator->kind == GeneratorKind::WorstCase && !generator->composed;
    }
};

struct Made {
    wire::Bytes input;
    std::string name;  // "max_equal + progression"
};

// Nothing if it gives no allowed input at this size.
std::optional<Made> make(const InputSpace& space, const Recipe& recipe, int size);

}  // namespace gridjudge
