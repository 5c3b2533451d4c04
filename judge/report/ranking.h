// The timings of one problem's solutions, set against each other. Text here is not yet escaped.
#pragma once

#include "report/wording.h"

namespace gridjudge::report {

// What `bench` found for one solution.
struct Contender {
    std::string name;
    std::vector<Timing> timings;
    std::optional<Growth> growth;
    std::optional<SlowSearch> search;

    static std::optional<Contender> of(const Result& result);
};

struct Standing {
    std::string name;
    Timing timing;
    double ratio = 1;   // to the fastest
    bool tied = false;  // it cannot be told apart from the one before it
};

// Solutions on one input, fastest first.
struct Heat {
    std::string input;  // "snake, 500x500"
    std::vector<Standing> standings;
};

// One for each generator and size, in order of first appearance.
std::vector<Heat> heats(const std::vector<Contender>& contenders);

// Each solution on its own slowest input, fastest first.
std::vector<Standing> worst_cases(const std::vector<Contender>& contenders);

// "bfs and dfs cannot be told apart ...", for each such pair of neighbours.
std::vector<std::string> describe_ties(const std::vector<Standing>& standings);

// "snake, 500x500".
std::string input_name(const Timing& timing);
// The median, or "> 1.00 s" for a timeout.
std::string median_text(const Timing& timing);

// What Timing::elements counts: "cell", "call", "node", a graph's "link" or "element".
std::string element_noun(const Problem& problem);

// Median, spread, nanoseconds per cell, memory, stack and ratio: their titles, and their values.
std::vector<std::string> figure_titles(const Problem& problem);
std::vector<std::string> figures(const Standing& standing);

// "exponent 1.02 on snake: linear in cells".
std::string describe_growth(const Growth& growth);
std::vector<Fact> describe_search(const SlowSearch& search);

}  // namespace gridjudge::report
