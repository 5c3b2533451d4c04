// How a solution's time grows with the size of its worst input.
#pragma once

#include "check/timer.h"

namespace gridjudge {

// The least-squares slope of log time over log elements, among the largest few points.
double fit_exponent(const std::vector<Timing>& points);

// "linear in cells".
std::string read_exponent(double exponent, std::string_view elements);

// Nothing if the solution fails other than by time (see the timer's hit), or the input has only one size.
std::optional<Growth> measure_growth(const Suite& suite, Timer& timer);

}  // namespace gridjudge
