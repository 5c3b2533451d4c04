// `bench`: solutions by worst-case generators, timed.
#pragma once

#include "check/contestant.h"

namespace gridjudge {

struct BenchOptions {
    bool growth = false;
    std::optional<double> search_seconds;
    fs::path out;  // for the slowest input that the search finds; in the cache if empty
};

// Runs never overlap, and the solutions take turns on each input, so that noise falls on all of them alike.
std::vector<Result> bench(const Suite& suite, const std::vector<Entrant>& entrants,
                          const BenchOptions& options);

}  // namespace gridjudge
