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

// How many answers to one input are right.
enum class Answers : std::uint8_t {
    One,
    Several,
    Random,  // several, and a solution is meant to choose among them by chance
};

struct Problem {
    std::string slug;
    std::string title;
    std::optional<int> leetcode;
    std::vector<std::string> tags;  // topics, and lists such as "blind75"
    // It ships with the judge and is no core problem, so it gives way to a workspace's own: see Catalogue.
    bool is_practice = false;
    // Its rules were read from a statement by a program, which may have missed some.
    bool imported = false;
    Harness harness;
    Type input;   // a Tuple, or Calls
    Type output;  // the answer's type
    Compare compare = Compare::Exact;
    double tolerance = usual_tolerance;  // of Compare::Float
    Answers answers = Answers::One;
    // Then `compare` is not used, and an expected answer is only one of the right ones.
    bool has_checker = false;
    bool has_validator = false;
    Constraints constraints;
    std::vector<std::vector<std::string>> written_constraints;  // as its manifest has them, by method
    std::vector<std::string> unchecked;
    std::vector<Point> points;
    // How a cell is drawn, by its text ("1", "B"): the name of a look, or a colour "#rrggbb".
    std::map<std::string, std::string> cells;
    int time_limit_ms = 1000;
    int memory_limit_mib = 256;

    Comparison comparison() const { return {compare, tolerance}; }
};

// Whether this entry of `unchecked` is an earlier importer's way to say `answers = "several"`.
bool says_several_answers(std::string_view unchecked);

// Throws Error with `file`, line and column. `looks` are the names that `cells` may use besides colours.
Problem parse_manifest(const std::string& slug, std::string_view text, const std::string& file,
                       const std::vector<std::string>& looks = {});

// What a problem is found by, which is much quicker to read than its rules.
struct ProblemHeading {
    std::string slug;
    std::optional<int> leetcode;
    Harness harness;
    std::string title;
    std::vector<std::string> tags;
};

ProblemHeading parse_heading(const std::string& slug, std::string_view text, const std::string& file);

// A problem that has no manifest. Doubles compare as Compare::Float. Throws Error if it has no answer.
Problem problem_from_harness(const std::string& slug, const Harness& harness);

}  // namespace gridjudge
