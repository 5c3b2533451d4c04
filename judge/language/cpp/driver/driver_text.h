// The translation units that the judge compiles: someone's code between the prelude and a generated driver.
#pragma once

#include "language/cpp/reader/source.h"
#include "language/language.h"

namespace gridjudge {

// How the compiler names the driver's lines.
inline constexpr std::string_view driver_marker = "gridjudge_driver";

std::string program_text(Role role, const Problem& problem, const Unit& unit);

// The parts of program_text around the unit's own: what it may take for granted, what ends the reach of its
// macros and pragmas, and the driver. The driver is the function `entry`, and finds a generator, validator or
// checker in the namespace `scope`.
std::string text_before(Role role, const Harness& harness, const Unit& unit);
std::string text_after(const Unit& unit);
std::string driver_text(Role role, const Problem& problem, const Unit& unit,
                        std::string_view entry = "run_case", std::string_view scope = "");

std::string starter_text(const Harness& harness);
std::string checker_skeleton_text(const Harness& harness);

}  // namespace gridjudge
