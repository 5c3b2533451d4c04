// Small ranges for whatever a problem's constraints leave open.
#pragma once

#include "problem/problem.h"

namespace gridjudge {

struct Assumption {
    std::size_t method = 0;
    std::string text;
    std::string lower_half;      // of a rule that has both a lower and an upper bound
    bool bounds_a_size = false;  // it gives a length, or the calls, a maximum
    std::string_view meaning;    // where the rule's notation is not plain
};

// `characters` are those that solutions name, which hint at an alphabet. With `rectangular`, a vector of
// vectors is a grid even if its rows have a stated range of lengths.
std::vector<Assumption> default_ranges(const Problem& problem, std::string_view characters, bool rectangular);

}  // namespace gridjudge
