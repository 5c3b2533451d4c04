// The ways in which a program ends badly, in plain words.
#pragma once

#include "run/session.h"

namespace gridjudge {

// For a process that ended by itself with this wait status.
Fault fault_of_ending(int status, const wire::Control& control, const Limits& limits, const std::string& log,
                      DescribeSignal describe_signal);

Fault fault_of_memory(const Usage& usage, const Limits& limits);
Fault fault_of_prints();
Fault fault_of_huge_answer();

}  // namespace gridjudge
