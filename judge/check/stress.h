// `stress`: fresh inputs on every core until a difference shows or the budget ends.
#pragma once

#include "check/contestant.h"

namespace gridjudge {

struct StressBudget {
    std::optional<double> seconds;
    std::optional<std::uint64_t> cases;
};

// Work comes in numbered rounds, each with its own inputs and a fresh process, and the earliest failure wins.
// So a seed gives the same failure however many jobs there are.
std::vector<Result> stress(const Suite& suite, const std::vector<Entrant>& entrants,
                           const StressBudget& budget);

}  // namespace gridjudge
