// `bench`: solutions by worst-case generators, timed.
#pragma once

#include "check/assessment.h"

namespace gridjudge {

struct BenchOptions {
    bool growth = false;
    std::optional<double> search_seconds;
    fs::path out;  // for the slowest input that the search finds; in the cache if empty
};

std::vector<Result> bench(const PreparedProblem& problem, const std::vector<Solution>& solutions,
                          const Services& services, const BenchOptions& options);

}  // namespace gridjudge
