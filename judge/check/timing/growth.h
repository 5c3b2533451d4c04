// How a solution's time grows with the size of its worst input.
#pragma once

#include "base/progress.h"
#include "check/timing/timer.h"

namespace gridjudge {

// The least-squares slope of log time over log elements, among the largest few points.
double fit_exponent(const std::vector<Timing>& points);

// "linear in cells".
std::string read_exponent(double exponent, std::string_view elements);

// Nothing if the solution fails other than by time (see the timer), or the input has only one size.
std::optional<Growth> measure_growth(const Specification& specification, const GeneratedCases& generated,
                                     Timer& timer, Progress& progress);

}  // namespace gridjudge
