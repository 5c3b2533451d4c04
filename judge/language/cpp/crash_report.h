// Reading what the checked build wrote as it died.
#pragma once

#include "language/cpp/diagnostics.h"

namespace gridjudge {

struct CrashReport {
    // What the code did wrong; empty if the log shows no undefined behaviour.
    std::string undefined_behaviour;
    bool stack_overflow = false;
    std::optional<Place> place;
};

// The variables that a checked program runs with.
std::vector<std::string> checked_environment();

// `locate` runs addr2line on `program`.
CrashReport read_crash_report(std::string_view log, const Unit& unit, const fs::path& program, bool locate);

}  // namespace gridjudge
