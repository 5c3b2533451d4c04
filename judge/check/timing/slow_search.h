// Looking for an input that is slower, for one particular solution, than the built-in worst cases.
#pragma once

#include "base/progress.h"
#include "check/timing/timer.h"

namespace gridjudge {

struct SearchOutcome {
    TimedInput slowest;
    std::uint64_t tried = 0;
};

// Climbs from `known` by drawing the generators at other seeds and sizes and mutating the slowest inputs so
// far. Ends early if the solution fails, which the timer then says.
SearchOutcome search_slow_input(const Specification& specification, const GeneratedCases& generated,
                                Timer& timer, std::vector<TimedInput> known, double seconds,
                                Progress& progress);

}  // namespace gridjudge
