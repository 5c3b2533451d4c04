// `bench --search`: the search for work, for as long as it is given, with its winners timed.
#pragma once

#include "base/progress.h"
#include "check/search/search.h"
#include "check/timing/timer.h"

namespace gridjudge {

struct SlowestInput {
    TimedInput slowest;
    std::uint64_t tried = 0;
};

// Tries to beat `known`. Ends early if the solution fails, which the timer then says.
SlowestInput find_slowest_input(const Specification& specification, const GeneratedCases& generated,
                                const Subject& subject, const Executable& judged, Timer& timer,
                                TimedInput known, double seconds, Progress& progress);

}  // namespace gridjudge
