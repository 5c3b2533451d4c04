// Small solutions of linear congruences, by the reduction of Lenstra, Lenstra and Lovász.
#pragma once

#include <cstdint>
#include <vector>

namespace gridjudge::suggested {

// The sum of `weights[i] * x[i]` is a multiple of `modulus`, which is at most 2^64.
struct Congruence {
    std::vector<std::uint64_t> weights;
    __uint128_t modulus = 0;
};

// An x that is not all zeros, with no element beyond `-most..most`; or nothing, if a counted effort finds
// none. There is at least one congruence, and all have equally many weights.
std::vector<int> small_solution(const std::vector<Congruence>& congruences, int most);

}  // namespace gridjudge::suggested
