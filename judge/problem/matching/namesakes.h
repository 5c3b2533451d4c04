// LeetCode problems that do not ship, but whose method has the name of one that does.
#pragma once

#include "problem/problem.h"

namespace gridjudge {

// Each line that is no comment has a number, a slug and a signature; a class has that of its first method.
// Throws Error with `file` and the line.
std::vector<ProblemHeading> parse_namesakes(std::string_view text, const std::string& file);

}  // namespace gridjudge
