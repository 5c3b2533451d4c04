// Which mutants of a problem's right solutions are tried.
#pragma once

#include "check/intake/solution.h"
#include "language/mutants.h"

namespace gridjudge {

struct Mutant {
    std::size_t parent = 0;  // among the solutions
    Mutation mutation;
    std::shared_ptr<const Code> code;  // it may not compile
    // Null, or a likeness of it that needs no compilation of its own; see MutantFamily.
    std::shared_ptr<const Code> stand_in;
};

struct MutantSet {
    std::vector<Mutant> mutants;  // in the order of the solutions and their text
    std::size_t possible = 0;
};

// Whether this rewriting of the solution at that index still behaves as the solution does.
using IsFaithful = std::function<bool(std::size_t parent, const Code& rewritten)>;

// For each size, some of the numbers below it in rising order: `most` in all, drawn by the seed, and shared
// as evenly as the sizes allow.
std::vector<std::vector<std::size_t>> share_out(const std::vector<std::size_t>& sizes, std::size_t most,
                                                std::uint64_t seed);

// At most `most`. A solution in a language that is not mutated has none.
MutantSet make_mutants(const Problem& problem, const std::vector<Solution>& solutions, std::size_t most,
                       std::uint64_t seed, const IsFaithful& is_faithful, unsigned jobs);

}  // namespace gridjudge
