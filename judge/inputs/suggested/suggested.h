// Inputs that a source's constants suggest. Each is allowed, and the same arguments give the same inputs.
#pragma once

#include "inputs/input_space.h"
#include "language/code.h"

namespace gridjudge {

struct Suggestion {
    std::string reason;  // "the source's -10"
    Frames inputs;
};

struct SuggestionTerms {
    std::uint64_t seed = 1;
    int size = 1;  // the most for any dimension
    // What each function below may spend on inputs, of which a tiny one costs about 30 and a long one its
    // number of elements.
    double effort = 100'000;
};

// Small inputs in which the constants and their neighbours are values, characters and substrings.
std::vector<Suggestion> suggest_values(const InputSpace& space, const Constants& constants,
                                       const SuggestionTerms& terms);

// Inputs with a length, a run, a distance or a count at a constant or beside it.
std::vector<Suggestion> suggest_sizes(const InputSpace& space, const Constants& constants,
                                      const SuggestionTerms& terms);

// Inputs that hold two sequences which the source's hashes cannot tell apart.
std::vector<Suggestion> suggest_collisions(const InputSpace& space, const Constants& constants,
                                           const SuggestionTerms& terms);

// Inputs that hold two sequences which differ, but not in their sums, their sums of squares, and so on. No
// constant gives such a checksum away, so every source gets them.
std::vector<Suggestion> suggest_equal_sums(const InputSpace& space, const Constants& constants,
                                           const SuggestionTerms& terms);

}  // namespace gridjudge
