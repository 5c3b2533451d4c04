// Judging the answers of a problem whose harness has laws for random results.
#pragma once

#include "check/oracle/oracle.h"

namespace gridjudge {

inline constexpr std::string_view source_of_draws = "the problem's law, which may allow other results too";

struct DrawsVerdict {
    // The right answer that is most like the one given, so that the two first differ where that is wrong.
    wire::Bytes right;
    bool wrong = false;
    bool skewed = false;    // and wrong in no other way
    std::string objection;  // of a law, if any
    // Whether a report should show `right`. No one answer is the opposite of a skew, and without an expected
    // answer nothing has checked its other results.
    bool is_worth_showing = false;
};

// Only the results that are not random are compared with `expected`, and only if that is not empty and the
// problem has no checker.
DrawsVerdict judge_draws(const Problem& problem, std::string_view input, std::string_view expected,
                         std::string_view actual);

// Whether the answer is skewed by so little that another seed might hide it.
bool is_barely_skewed(const Problem& problem, std::string_view input, std::string_view expected,
                      std::string_view actual);

// Whether every result is random or void, so that no reference is needed.
bool laws_say_all(const Harness& harness);

// Gives the answers of `others` with random results of its own, which are fair and depend on the input alone.
std::unique_ptr<Answerer> with_own_draws(const Harness& harness, std::unique_ptr<Answerer> others);

}  // namespace gridjudge
