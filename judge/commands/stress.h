// `stress`: fresh inputs on every core until a difference shows or the budget ends.
#pragma once

#include "check/assessment.h"
#include "check/execute/stress_rounds.h"

namespace gridjudge {

std::vector<Result> stress(const PreparedProblem& problem, const std::vector<Solution>& solutions,
                           const Services& services, const StressBudget& budget);

}  // namespace gridjudge
