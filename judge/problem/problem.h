// A problem as its manifest describes it.
#pragma once

#include <map>
#include <optional>

#include "base/files.h"
#include "rules/constraints.h"
#include "value/compare.h"

namespace gridjudge {

// Parameters that name a cell of a grid parameter; all three are positions in the signature.
struct Point {
    std::size_t grid = 0;
    std::size_t row = 0;
    std::size_t column = 0;
};

struct Problem {
    std::string slug;
    std::string title;
    std::optional<int> leetcode;
    Harness harness;
    Type input;   // a Tuple, or Calls
    Type output;  // the answer's type
    Compare compare = Compare::Exact;
    bool has_checker =
        false;  // then `compare` is not used, and an expected answer is only one of the right ones
    Constraints constraints;
    std::vector<std::string> unchecked;
    std::vector<Point> points;
    // How a cell is drawn, by its text ("1", "B"): "empty", "black stone", "white stone" or a colour
    // "#rrggbb".
    std::map<std::string, std::string> cells;
    int time_limit_ms = 1000;
    int memory_limit_mib = 256;
};

// Throws Error with `file`, line and column.
Problem parse_manifest(const std::string& slug, std::string_view text, const std::string& file);

// A problem that has no manifest. Doubles compare as Compare::Float. Throws Error if it has no answer.
Problem problem_from_harness(const std::string& slug, const Harness& harness);

}  // namespace gridjudge
