// Looking for an input that is slower, for one particular solution, than the built-in worst cases.
#pragma once

#include "check/timer.h"

namespace gridjudge {

struct SlowInput {
    std::shared_ptr<const Batch> input;
    Timing timing;
};

struct SearchOutcome {
    SlowInput slowest;
    std::uint64_t tried = 0;
};

// Climbs from `known` by drawing the generators at other seeds and sizes and mutating the slowest inputs so
// far. Ends early if the solution fails, which the timer's hit then holds.
SearchOutcome search_slow_input(const Suite& suite, Timer& timer, std::vector<SlowInput> known,
                                double seconds);

}  // namespace gridjudge
