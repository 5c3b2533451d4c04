// The translation units that the judge compiles: someone's code between the prelude and a generated driver.
#pragma once

#include "language/cpp/reader/source.h"
#include "problem/problem.h"

namespace gridjudge {

// How the compiler names the driver's lines.
inline constexpr std::string_view driver_marker = "gridjudge_driver";

enum class Role : std::uint8_t { Solution, Generators, Validator, Checker };

std::string program_text(Role role, const Problem& problem, const Unit& unit);

}  // namespace gridjudge
