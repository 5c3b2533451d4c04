// The worst time and memory of a run, for its result.
#pragma once

#include "check/execute/answer_run.h"
#include "check/result.h"

namespace gridjudge {

// Puts the worst time and its input into the result. If the solution `passed`, the calls are first run again,
// warmed up and rid of whatever else the machine was doing.
void record_worst_time(const Problem& problem, Executor& executor, std::vector<TimedCall> slowest,
                       bool passed, Result& result);

// The same for a run, with its memory, and remarks on what stands out.
void record_usage(const Specification& specification, const AnswerRun& run, bool passed, Result& result);

}  // namespace gridjudge
