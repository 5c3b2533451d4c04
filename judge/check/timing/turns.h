// Timing several solutions on the same inputs. Runs never overlap, and the solutions take turns on each
// input, so that noise falls on all of them alike.
#pragma once

#include <map>

#include "base/progress.h"
#include "check/timing/timer.h"

namespace gridjudge {

// One solution's measurements.
struct Timings {
    Timings(const Specification& specification, Executable executable)
        : timer(specification, std::move(executable)) {}

    // Takes over the timer's failure, if it has one, so that it can go on. Any other failure outranks a
    // timeout.
    void note_failure();
    // Whether a failure has ended its timing. The first timeouts do not: the other inputs still tell
    // something.
    bool stopped() const;

    Timer timer;
    std::map<std::size_t, Timing> by_input;
    std::map<std::size_t, std::vector<double>> samples;  // of the inputs that it finishes
    std::optional<FailedCase> failed;
    int timeouts = 0;
};

void time_in_turns(const std::vector<Timings*>& solutions, const std::vector<TimedInput>& inputs,
                   Progress& progress);

}  // namespace gridjudge
