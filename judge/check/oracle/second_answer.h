// Guessing, without a checker, whether an answer that differs from the expected one is right as well.
#pragma once

#include "check/oracle/oracle.h"

namespace gridjudge {

// An input with two answers to it, all packed.
struct Disagreement {
    std::string_view input;
    std::string_view expected;
    std::string_view actual;
};

// For a problem that allows several answers. False where one of the two says that there is none.
bool could_both_be_right(const Problem& problem, const Disagreement& disagreement);

// For a problem whose inputs must have one answer only. Most ties are coincidences, which the smallest change
// to the input breaks in favour of another answer. So this follows small changes for as long as each changes
// the reference's answer, and sees whether the solution's comes up. True also where that cannot tell: it is
// too much work, a cell cannot move, or the answer is one position, of which several may qualify with room to
// spare. It takes its work, in bytes of input, from `allowance`.
bool could_be_tie(const Problem& problem, Answerer& answerer, const Disagreement& disagreement,
                  std::size_t& allowance);

}  // namespace gridjudge
